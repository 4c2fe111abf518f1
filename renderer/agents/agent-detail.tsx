import { Plug, Unlink, Wrench } from 'lucide-react';
import { useState } from 'react';
import type { AgentReport, OwnMemoryMode } from '#shared/contract/agents';
import { hrefOf, navigate } from '../client/router';
import { useTask } from '../client/task';
import { Button } from '../ui/button';
import { FailureNotice } from '../ui/notice';
import { RelativeTime } from '../ui/relative-time';
import { Section } from '../ui/screen';
import { Segmented } from '../ui/segmented';
import { useShortcuts } from '../ui/shortcuts';
import { Empty } from '../ui/states';
import { act } from '../ui/toast';
import { CheckList } from './check-list';
import { ContextSection } from './context-section';
import { LoadedText } from './loaded-text';
import { UnlinkDialog } from './unlink-dialog';

const modes = [
  {
    value: 'propose',
    label: 'Propose',
    detail: 'What it notes for itself is proposed for the shared files, less what is already known.',
  },
  {
    value: 'mirror',
    label: 'Mirror',
    detail: 'Its files are copied into clients/ once approved. What you prune or edit there is written back.',
  },
  { value: 'ignore', label: 'Ignore', detail: 'Its files are not read.' },
] as const satisfies readonly { value: OwnMemoryMode; label: string; detail: string }[];

export function AgentDetail({ report }: { readonly report: AgentReport }) {
  const { agent, title, home, linked, found, checks, hooks, ownMemory } = report;
  const [isUnlinking, setUnlinking] = useState(false);
  const task = useTask();
  const repair = () => task.run('agents.repair', { agents: [agent] });
  const canRepair = checks.some(({ remedy }) => remedy === 'repair');
  useShortcuts('Agents', [
    { keys: 'f', label: `Repair ${title}`, run: repair, enabled: canRepair },
    { label: `Unlink ${title}`, run: () => setUnlinking(true), enabled: linked },
  ]);
  if (!linked) {
    return (
      <Empty
        icon={Plug}
        title={`${title} is not connected`}
        actions={
          <Button variant="primary" onClick={() => navigate('wizard')}>
            Connect agents
          </Button>
        }
      >
        {found ? `It is on this machine, in ${home}.` : 'It was not found on this machine.'} Once connected, it loads
        your memory in every session.
      </Empty>
    );
  }
  return (
    <>
      <Section
        title={title}
        description={home}
        actions={
          <>
            {canRepair && (
              <Button variant="primary" icon={Wrench} keys="f" busy={task.running} onClick={repair}>
                Repair
              </Button>
            )}
            <Button icon={Unlink} onClick={() => setUnlinking(true)}>
              Unlink…
            </Button>
          </>
        }
      >
        <FailureNotice failure={task.error} />
        <CheckList checks={checks} />
      </Section>
      <ContextSection agent={agent} />
      <LoadedText report={report} />
      <Section
        title="Hooks"
        description="When each last ran."
        actions={<a href={hrefOf('settings')}>Choose what they do</a>}
      >
        <dl className="agents-figures agents-hooks">
          {hooks.map(({ event, ranAt }) => (
            <div key={event}>
              <dt className="small muted">{event}</dt>
              <dd>{ranAt ? <RelativeTime at={ranAt} /> : 'Not yet'}</dd>
            </div>
          ))}
        </dl>
      </Section>
      {ownMemory && (
        <Section
          title="Its own memory"
          description={modes.find(({ value }) => value === ownMemory)?.detail}
          actions={
            <Segmented
              label="Its own memory"
              value={ownMemory}
              options={modes}
              onChange={(mode) => act('agents.setOwnMemory', { agent, mode })}
            />
          }
        />
      )}
      {isUnlinking && <UnlinkDialog agent={agent} onClose={() => setUnlinking(false)} />}
    </>
  );
}
