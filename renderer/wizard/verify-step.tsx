import { useState } from 'react';
import { groupBy } from '#shared/collections';
import { agentTitles } from '#shared/contract/agent-names';
import type { Check, SetupResult } from '#shared/contract/agents';
import { CheckList } from '../agents/check-list';
import { Standing } from '../agents/standing';
import { navigate } from '../client/router';
import { useTask } from '../client/task';
import { Button } from '../ui/button';
import { plural } from '../ui/format';
import { FailureNotice, Notice } from '../ui/notice';
import { BriefPicker } from './brief-picker';
import { RemoteOffer } from './remote-offer';
import { StepForm } from './step-form';
import { change, type Draft } from './wizard-store';

interface VerifyStepProps {
  readonly draft: Draft;
  readonly result: SetupResult;
}

function Outcome({ title, checks }: { readonly title: string; readonly checks: readonly Check[] }) {
  const open = checks.filter(({ ok, remedy }) => !ok || remedy);
  return (
    <li className="stack" aria-label={title}>
      <div className="row">
        <strong>{title}</strong>
        <span className="grow truncate small muted">
          {checks
            .filter((one) => !open.includes(one))
            .map((one) => one.check)
            .join(' · ')}
        </span>
        <Standing checks={checks} />
      </div>
      {open.length > 0 && <CheckList checks={open} />}
    </li>
  );
}

/** A clone cannot be looked into before it is made, so its files are ticked afterwards, as are those of an empty brief. */
function LateChoice({ draft: { folder, agents, ticks }, result }: VerifyStepProps) {
  const task = useTask();
  async function tick(file: string, isTicked: boolean) {
    change({ ticks: { ...ticks, [file]: isTicked } });
    if ((await task.run('agents.chooseBrief', { ticks: { [file]: isTicked } })) === undefined) return change({ ticks });
    change({ result: { ...result, checks: (await task.run('agents.doctor', {})) ?? result.checks } });
  }
  return (
    <>
      <BriefPicker folder={folder} agents={agents} ticks={ticks} onTick={tick} />
      <FailureNotice failure={task.error} />
    </>
  );
}

export function VerifyStep({ draft, result }: VerifyStepProps) {
  const { checks, waiting, backups, nextMachine } = result;
  const [choosesLate] = useState(draft.source === 'clone' || checks.some(({ check, ok }) => check === 'brief' && !ok));
  const faults = checks.filter(({ ok }) => !ok).length;
  return (
    <StepForm
      title={faults > 0 ? `Set up, with ${plural(faults, 'problem')}` : 'Set up and verified'}
      description={`Agents load the memory from their next session. Backups are in ${backups}.`}
      back={{ label: 'Open the garden', run: () => navigate('garden') }}
      next={{ label: 'See the summary', run: () => navigate('summary') }}
    >
      <ul className="plain-list wizard-agents">
        {[...groupBy(checks, ({ agent }) => agent)].map(([agent, own]) => (
          <Outcome key={agent} title={agent === 'coppice' ? 'Coppice' : agentTitles[agent]} checks={own} />
        ))}
      </ul>
      {choosesLate && <LateChoice draft={draft} result={result} />}
      {waiting > 0 && (
        <Notice
          tone="info"
          title={`${plural(waiting, 'item')} to review`}
          actions={
            <Button size="small" onClick={() => navigate('review')}>
              Review
            </Button>
          }
        >
          Nothing enters the memory until you approve it. Till then, agents keep any instructions that they had.
        </Notice>
      )}
      <RemoteOffer nextMachine={nextMachine} />
    </StepForm>
  );
}
