import { ClipboardList, RefreshCw, Unlink, WandSparkles } from 'lucide-react';
import { useState } from 'react';
import type { AgentReport } from '#shared/contract/agents';
import { hrefOf, navigate, setParams, useRoute } from '../client/router';
import { useTask } from '../client/task';
import { Button } from '../ui/button';
import { FailureNotice } from '../ui/notice';
import { RelativeTime } from '../ui/relative-time';
import { ScreenBody, ScreenHeader } from '../ui/screen';
import { useShortcuts } from '../ui/shortcuts';
import { Loaded } from '../ui/states';
import { AgentDetail } from './agent-detail';
import { LoadedMemory } from './loaded-memory';
import { Profiles } from './profiles';
import { Standing } from './standing';
import { UnlinkDialog } from './unlink-dialog';
import { useMachineQuery } from './use-machine-query';
import './agents.css';

function LastSeen({ report: { linked, found, hooks } }: { readonly report: AgentReport }) {
  if (!linked) return found ? 'Not connected' : 'Not found';
  const last = hooks
    .flatMap(({ ranAt }) => ranAt ?? [])
    .sort()
    .at(-1);
  return last ? (
    <>
      Active <RelativeTime at={last} />
    </>
  ) : (
    'No session yet'
  );
}

interface AgentsProps {
  readonly reports: readonly AgentReport[];
  /** They load another memory than the open one. */
  readonly isElsewhere: boolean;
}

function Agents({ reports, isElsewhere }: AgentsProps) {
  const ranked = [...reports].sort((a, b) => Number(b.linked) - Number(a.linked) || Number(b.found) - Number(a.found));
  const pages = [...ranked.map(({ agent }) => agent), 'profiles'];
  // The order changes when an agent is unlinked, and the page must not change with it.
  const [first] = useState(pages[0]!);
  const asked = useRoute((route) => route.params.agent);
  const page = pages.find((name) => name === asked) ?? first;
  const report = ranked.find(({ agent }) => agent === page);
  const move = (by: number) => () => setParams({ agent: pages[pages.indexOf(page) + by] ?? page });
  useShortcuts('Agents', [
    { keys: 'j', label: 'Next agent', run: move(1), palette: false },
    { keys: 'k', label: 'Previous agent', run: move(-1), palette: false },
  ]);
  const link = (name: string) => ({
    href: hrefOf('agents', { agent: name }),
    'aria-current': name === page || undefined,
  });
  return (
    <div className="agents-layout">
      <nav className="agents-list" aria-label="Agents">
        {ranked.map((one) => (
          <a key={one.agent} {...link(one.agent)}>
            <strong>{one.title}</strong>
            {one.linked && <Standing checks={one.checks} isElsewhere={isElsewhere} />}
            <span className="small muted">
              <LastSeen report={one} />
            </span>
          </a>
        ))}
        <a {...link('profiles')}>
          <strong>Worker profiles</strong>
        </a>
      </nav>
      <div className="stack agents-detail">{report ? <AgentDetail key={page} report={report} /> : <Profiles />}</div>
    </div>
  );
}

export function Screen() {
  const query = useMachineQuery('agents.list', {});
  const loaded = useMachineQuery('agents.survey', {}).data?.loaded ?? null;
  const [isUnlinking, setUnlinking] = useState(false);
  const task = useTask();
  const linked = query.data?.filter((report) => report.linked).length;
  return (
    <div className="screen">
      <ScreenHeader
        title="Agents"
        subtitle={
          linked === undefined
            ? undefined
            : `${linked || 'None'} connected on this machine${loaded ? `, loading ${loaded.folder}` : ''}`
        }
      >
        <Button icon={ClipboardList} onClick={() => navigate('summary')}>
          Summary
        </Button>
        <Button icon={RefreshCw} busy={task.running} onClick={() => task.run('agents.refresh', {})}>
          Check again
        </Button>
        {(linked ?? 0) > 1 && (
          <Button icon={Unlink} onClick={() => setUnlinking(true)}>
            Unlink all…
          </Button>
        )}
        <Button icon={WandSparkles} onClick={() => navigate('wizard')}>
          Set up…
        </Button>
      </ScreenHeader>
      <ScreenBody className="stack">
        <LoadedMemory loaded={loaded} />
        <FailureNotice failure={task.error} />
        <Loaded query={query} label="Checking the agents">
          {(reports) => <Agents reports={reports} isElsewhere={loaded?.isOpen === false} />}
        </Loaded>
      </ScreenBody>
      {isUnlinking && <UnlinkDialog onClose={() => setUnlinking(false)} />}
    </div>
  );
}
