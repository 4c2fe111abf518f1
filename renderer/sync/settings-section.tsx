import type { RemoteView, SyncState } from '#shared/contract/sync';
import { describeTokenPlace } from '#shared/hosts/sync-wording';
import { useQuery } from '../client/query';
import { Button } from '../ui/button';
import { Checkbox, Select } from '../ui/fields';
import { plural } from '../ui/format';
import { Section } from '../ui/screen';
import { Loaded } from '../ui/states';
import { act } from '../ui/toast';
import { RemoteButton } from './remote-dialog';
import './sync.css';

const INTERVALS = [2, 5, 10, 30, 60];

function RemoteSettings({ state, remote }: { readonly state: SyncState; readonly remote: RemoteView }) {
  const intervals = [...new Set([...INTERVALS, state.minutes])].sort((a, b) => a - b);
  return (
    <>
      <p className="sync-address">
        <code>{remote.url}</code> <span className="small muted">branch {remote.branch}</span>
      </p>
      {state.token && (
        <div className="row">
          <p className="sync-address grow small muted">{describeTokenPlace(state.token)}</p>
          <Button size="small" onClick={() => act('sync.forgetToken', {})}>
            Forget it
          </Button>
        </div>
      )}
      <Checkbox
        label="Sync automatically"
        hint="On start, on a timer, and soon after a verdict or a checkpoint, also with the app closed."
        checked={state.automatic}
        onChange={(automatic) => act('sync.configure', { automatic })}
      />
      {state.automatic && (
        <Select
          label="While the app is open"
          value={String(state.minutes)}
          options={intervals.map((minutes) => ({
            value: String(minutes),
            label: `Every ${plural(minutes, 'minute')}`,
          }))}
          onChange={(minutes) => act('sync.configure', { minutes: Number(minutes) })}
        />
      )}
    </>
  );
}

export function SettingsSection({ title = 'Sync' }: { readonly title?: string }) {
  const query = useQuery('sync.state', {});
  return (
    <Section title={title} actions={query.data && <RemoteButton state={query.data} />}>
      <Loaded query={query}>
        {(state) =>
          state.remote ? (
            <RemoteSettings state={state} remote={state.remote} />
          ) : (
            <p className="muted">This memory is on this machine only.</p>
          )
        }
      </Loaded>
    </Section>
  );
}
