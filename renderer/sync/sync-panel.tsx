import { CircleAlert, LoaderCircle } from 'lucide-react';
import type { SyncState } from '#shared/contract/sync';
import { describeDistance } from '#shared/hosts/sync-wording';
import { useQuery } from '../client/query';
import { hrefOf, navigate } from '../client/router';
import { Button } from '../ui/button';
import { plural } from '../ui/format';
import { Meter } from '../ui/meter';
import { RelativeTime } from '../ui/relative-time';
import { useShortcuts } from '../ui/shortcuts';
import { useSync } from './store';
import { SyncButton } from './sync-button';

function Summary({ state }: { readonly state: SyncState }) {
  const { controller, progress } = useSync();
  const { lastFailure, lastSuccess, conflicts, held } = state;
  const busy = controller !== null || state.running;
  const other = state.machines.find(({ isThis }) => !isThis);
  return (
    <>
      <strong className={conflicts > 0 ? 'sync-waits row' : 'row'}>
        {busy && <LoaderCircle className="spinner" />}
        {busy ? <span className="truncate">{progress?.label ?? 'Syncing'}</span> : describeDistance(state)}
      </strong>
      {lastFailure && conflicts === 0 && (
        <span className="sync-failed row small" title={lastFailure.message}>
          <CircleAlert />
          <span>
            Failed <RelativeTime at={lastFailure.at} />
          </span>
        </span>
      )}
      <span className="small muted">
        {lastSuccess ? (
          <>
            Synced <RelativeTime at={lastSuccess} />
          </>
        ) : (
          'Not synced yet'
        )}
      </span>
      {other && (
        <span className="sync-other small muted">
          <span className="truncate">{other.name}</span>&nbsp;· <RelativeTime at={other.at} />
        </span>
      )}
      {held.length > 0 && <span className="small muted">{plural(held.length, 'edited file')} kept here</span>}
      {progress?.total ? (
        <Meter
          role="progressbar"
          tone="accent"
          label={progress.label}
          value={progress.done ?? 0}
          max={progress.total}
        />
      ) : null}
    </>
  );
}

export function SyncPanel() {
  const { data: state, error } = useQuery('sync.state', {});
  const run = useSync((store) => store.run);
  const enabled = Boolean(state?.remote);
  useShortcuts('Sync', [
    { keys: 'mod+shift+s', label: 'Sync', run: () => (enabled ? run() : navigate('sync')) },
    { label: 'Pull only', enabled, run: () => run({ direction: 'pull' }) },
    { label: 'Push only', enabled, run: () => run({ direction: 'push' }) },
    { label: 'Show sync details', run: () => navigate('sync') },
  ]);
  return (
    <section className="sync-panel card" aria-label="Sync">
      <a href={hrefOf('sync')} draggable={false} title="Details of sync">
        {state?.remote ? (
          <Summary state={state} />
        ) : (
          <>
            <strong>{state ? 'On this machine only' : 'Sync'}</strong>
            <span className="small muted">
              {state ? 'No remote yet' : error ? 'Its state could not be read' : 'Checking…'}
            </span>
          </>
        )}
      </a>
      {state &&
        (state.remote ? <SyncButton state={state} /> : <Button onClick={() => navigate('sync')}>Set up sync</Button>)}
    </section>
  );
}
