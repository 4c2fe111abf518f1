import { useEffect, useRef, useState } from 'react';
import { agentTitles } from '#shared/contract/agent-names';
import type { Session, Step } from '#shared/sessions/session';
import { actionVerbs } from '#shared/sessions/wording';
import { Button } from '../ui/button';
import { formatDateTime, plural } from '../ui/format';
import { Markdown } from '../ui/markdown';
import { describeWork, type Round, roundsOf } from './rounds';
import './sessions.css';

/** Rendering Markdown is slow, and a session can have hundreds of replies. */
const AT_ONCE = 30;

function StepView({ step, isFound }: { readonly step: Step; readonly isFound: boolean }) {
  const own = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (isFound) own.current?.scrollIntoView({ block: 'center' });
  }, [isFound]);
  const { kind, text } = step;
  return (
    <div ref={own} className="session-step" data-kind={kind} data-found={isFound || undefined}>
      {kind === 'person' ? (
        <p className="prose">{text}</p>
      ) : kind === 'agent' ? (
        <Markdown text={text} />
      ) : kind === 'pasted' ? (
        <details>
          <summary className="small muted">Pasted, {plural(text.split('\n').length, 'line')}</summary>
          <pre>{text}</pre>
        </details>
      ) : (
        <p className="small muted">
          {actionVerbs[kind]} <code>{text}</code>
        </p>
      )}
    </div>
  );
}

interface RoundProps {
  readonly round: Round;
  readonly agent: string;
  readonly found: Step | undefined;
}

function RoundView({ round: { sent, work, reply }, agent, found }: RoundProps) {
  const [isOpen, setOpen] = useState(found !== undefined && work.includes(found));
  const show = (steps: readonly Step[]) =>
    steps.map((step, index) => <StepView key={index} step={step} isFound={step === found} />);
  return (
    <li>
      {sent[0] && (
        <div className="session-sent">
          <p className="small muted">
            <strong>You</strong> · {formatDateTime(sent[0].at)}
          </p>
          {show(sent)}
        </div>
      )}
      {work.length > 0 && (
        <details className="session-work" open={isOpen} onToggle={(event) => setOpen(event.currentTarget.open)}>
          <summary className="small muted">
            <strong>{agent}</strong> · {describeWork(work)}
          </summary>
          {isOpen && show(work)}
        </details>
      )}
      {reply && work.length === 0 && <strong className="small muted">{agent}</strong>}
      {reply && show([reply])}
    </li>
  );
}

/** The person's messages and the agent's last reply to each. `step` counts from 1, and is scrolled to. */
export function Conversation({ session, step }: { readonly session: Session; readonly step?: number }) {
  const rounds = roundsOf(session.steps);
  const found = step ? session.steps[step - 1] : undefined;
  const foundIn = rounds.findIndex(({ sent, work, reply }) => found && [...sent, ...work, reply].includes(found));
  const [wanted, setWanted] = useState(AT_ONCE);
  const shown = Math.max(wanted, foundIn + 2);
  return (
    <>
      <ol className="plain-list session-rounds" aria-label="Conversation">
        {rounds.slice(0, shown).map((round, index) => (
          <RoundView
            key={`${index} ${index === foundIn}`}
            round={round}
            agent={agentTitles[session.agent]}
            found={found}
          />
        ))}
      </ol>
      {rounds.length > shown && (
        <Button size="small" onClick={() => setWanted(shown + AT_ONCE)}>
          Show more ({plural(rounds.length - shown, 'turn')} left)
        </Button>
      )}
    </>
  );
}
