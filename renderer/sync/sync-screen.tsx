import { RefreshCw } from 'lucide-react';
import type { SyncState } from '#shared/contract/sync';
import { describeDistance } from '#shared/hosts/sync-wording';
import { useQuery } from '../client/query';
import { Progress } from '../ui/meter';
import { RelativeTime } from '../ui/relative-time';
import { ScreenBody, ScreenHeader } from '../ui/screen';
import { Empty, Loaded } from '../ui/states';
import { Conflicts } from './conflicts';
import { History } from './history';
import { Machines } from './machines';
import { HeldEdits, LastFailure } from './obstacles';
import { RemoteButton } from './remote-dialog';
import { SettingsSection } from './settings-section';
import { useSync } from './store';
import { SyncButton } from './sync-button';

function Details({ state }: { readonly state: SyncState }) {
  const { controller, progress } = useSync();
  if (!state.remote) {
    return (
      <Empty icon={RefreshCw} title="This memory is on this machine only" actions={<RemoteButton state={state} />}>
        Add a private git repository as its remote, and what your agents learn on one machine reaches the others.
      </Empty>
    );
  }
  return (
    <div className="stack">
      {(controller || state.running) && <Progress label="Syncing" progress={progress} />}
      <LastFailure state={state} />
      {state.conflicts > 0 && <Conflicts />}
      <HeldEdits state={state} />
      <div className="sync-columns">
        <div className="stack">
          <History />
        </div>
        <div className="stack">
          <Machines machines={state.machines} />
          <SettingsSection title="Remote" />
        </div>
      </div>
    </div>
  );
}

export function Screen() {
  const query = useQuery('sync.state', {});
  const state = query.data?.remote ? query.data : undefined;
  const subtitle = state && (
    <>
      {describeDistance(state)} ·{' '}
      {state.lastSuccess ? (
        <>
          last synced <RelativeTime at={state.lastSuccess} />
        </>
      ) : (
        'not synced yet'
      )}
    </>
  );
  return (
    <div className="screen">
      <ScreenHeader title="Sync" subtitle={subtitle}>
        {state && <SyncButton state={state} />}
      </ScreenHeader>
      <ScreenBody>
        <Loaded query={query}>{(loaded) => <Details state={loaded} />}</Loaded>
      </ScreenBody>
    </div>
  );
}
