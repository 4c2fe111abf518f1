import type { Lesson, Quote } from '#shared/contract/lessons';
import { useQuery } from '../client/query';
import { hrefOf, navigate } from '../client/router';
import { Button } from '../ui/button';
import { formatDate, nameAgent, plural } from '../ui/format';
import { InlineMarkdown } from '../ui/markdown';
import { Notice } from '../ui/notice';
import { ScreenBody } from '../ui/screen';
import { useShortcuts } from '../ui/shortcuts';
import { act, toast } from '../ui/toast';
import { useOneAtATime, VerdictButton } from '../ui/verdict-guard';
import { useChoices } from './store';
import { WordingForm } from './wording-form';

const showProposal = (item: string) => navigate('review', { item });

function QuoteRow({ quote: { text, session, step, at, agent, project } }: { readonly quote: Quote }) {
  return (
    <li className="lesson-quote">
      <blockquote className="prose">{text}</blockquote>
      <a className="small muted" href={hrefOf('timeline', { item: session, step: `${step}` })}>
        {[formatDate(at), nameAgent(agent), project].filter(Boolean).join(' · ')}
      </a>
    </li>
  );
}

function HeldBy({ id }: { readonly id: string }) {
  const entry = useQuery('garden.entry', { id }).data;
  const ignored = entry?.flags.find(({ kind }) => kind === 'ignored');
  return (
    <Notice
      tone={ignored ? 'warning' : 'neutral'}
      title="The memory already says this."
      actions={
        <Button size="small" onClick={() => navigate('garden', { entry: id })}>
          Show the entry
        </Button>
      }
    >
      {entry && (
        <>
          {ignored?.message}
          <span className="lesson-entry prose">
            <InlineMarkdown text={entry.text.slice(0, 400)} />
          </span>
          <span className="small muted">{entry.file}</span>
        </>
      )}
    </Notice>
  );
}

export function LessonDetail({ lesson, onDone }: { readonly lesson: Lesson; readonly onDone: () => void }) {
  const { id, sessions, times, quotes, entry, proposal } = lesson;
  // As an entry, a routine would read as an order for every session.
  const suggested = lesson.kind === 'routine' ? lesson.skill : null;
  const { text = lesson.text, to = lesson.scope, skill = suggested } = useChoices((all) => all[id]) ?? {};
  const alone = useOneAtATime();
  const isOpen = !entry && !proposal;
  const canPropose = isOpen && text.trim() !== '';

  const propose = () =>
    alone(async () => {
      const proposed = await act('lessons.propose', { id, text, ...(skill === null ? { to } : { skill }) });
      if (!proposed) return;
      toast(`Proposed for ${proposed.file}`, { action: { label: 'Review it', run: () => showProposal(proposed.id) } });
      onDone();
    });
  const dismiss = () =>
    alone(async () => {
      if (!(await act('lessons.dismiss', { id }))) return;
      toast('Dismissed the lesson', { action: { label: 'Undo', run: () => act('lessons.restore', { id }) } });
      onDone();
    });
  useShortcuts('Lessons', [
    { label: 'Propose this lesson', keys: 'enter', enabled: canPropose, run: propose },
    { label: 'Dismiss this lesson', keys: 'x', run: dismiss },
  ]);

  return (
    <article className="screen item" aria-label={lesson.text}>
      <header className="screen-header">
        <div>
          <h2 className="item-title">
            <InlineMarkdown text={lesson.text} />
          </h2>
        </div>
        <div className="row">
          <VerdictButton keys="x" onClick={dismiss}>
            Dismiss
          </VerdictButton>
          {isOpen && (
            <VerdictButton variant="primary" keys="enter" disabled={!canPropose} onClick={propose}>
              Propose
            </VerdictButton>
          )}
        </div>
        <p className="item-subtitle small muted">
          Said in {plural(times, 'message')} across {plural(sessions, 'session')}, last on {formatDate(lesson.lastAt)}
          {lesson.byAssistant && ' · worded by your assistant'}
        </p>
      </header>
      <ScreenBody className="stack item-body">
        {isOpen && <WordingForm lesson={lesson} text={text} to={to} skill={skill} onSubmit={propose} />}
        {proposal && (
          <Notice
            tone="neutral"
            title="It is waiting for review."
            actions={
              <Button size="small" onClick={() => showProposal(proposal)}>
                Show the proposal
              </Button>
            }
          />
        )}
        {entry && <HeldBy id={entry} />}
        <section>
          <h3 className="eyebrow">What you said</h3>
          <ol className="plain-list lesson-quotes">
            {quotes.map((quote) => (
              <QuoteRow key={quote.id} quote={quote} />
            ))}
          </ol>
          <p className="small muted">
            {times > quotes.length && `These are the ${quotes.length} most typical. `}
            Quotes stay on this machine. Only the wording that you approve enters the memory.
          </p>
        </section>
      </ScreenBody>
    </article>
  );
}
