import { ArrowDown, ArrowUp, ArrowUpDown, CircleAlert } from 'lucide-react';
import { useState } from 'react';
import type { SyncRecord } from '#shared/contract/sync';
import { summariseSync } from '#shared/hosts/sync-wording';
import { useQuery } from '../client/query';
import { Button } from '../ui/button';
import { RelativeTime } from '../ui/relative-time';
import { Section } from '../ui/screen';
import { Loaded } from '../ui/states';
import { Arrivals } from './arrivals';

const PAGE = 8;

function RecordIcon({ record: { failure, sent, received } }: { readonly record: SyncRecord }) {
  if (failure) return <CircleAlert className="sync-failed" />;
  if (sent > 0 && received > 0) return <ArrowUpDown className="muted" />;
  return sent > 0 ? <ArrowUp className="muted" /> : <ArrowDown className="muted" />;
}

function PastSyncs({ history }: { readonly history: readonly SyncRecord[] }) {
  const [chosen, choose] = useState<string>();
  const [limit, setLimit] = useState(PAGE);
  const shown = history.find(({ at }) => at === chosen) ?? history.find(({ arrived }) => arrived);
  const description = shown ? (
    <>
      From {shown.arrived?.machines.join(', ') || 'the remote'}, <RelativeTime at={shown.at} />
    </>
  ) : (
    'Nothing has arrived from another machine yet.'
  );
  return (
    <>
      <Section title="What arrived" description={description}>
        {shown?.arrived && <Arrivals key={shown.at} arrived={shown.arrived} />}
      </Section>
      {history.length > 0 && (
        <Section
          title="Past syncs"
          actions={
            history.length > limit && (
              <Button size="small" onClick={() => setLimit(limit + 3 * PAGE)}>
                Show more
              </Button>
            )
          }
        >
          <ul className="sync-list plain-list">
            {history.slice(0, limit).map((record, index) => (
              <li key={index} className="row">
                <RecordIcon record={record} />
                <span className="grow">{summariseSync(record)}</span>
                {record.arrived && record !== shown && (
                  <Button size="small" variant="ghost" onClick={() => choose(record.at)}>
                    Show
                  </Button>
                )}
                <span className="small muted">
                  <RelativeTime at={record.at} />
                </span>
              </li>
            ))}
          </ul>
        </Section>
      )}
    </>
  );
}

export function History() {
  return <Loaded query={useQuery('sync.history', {})}>{(history) => <PastSyncs history={history} />}</Loaded>;
}
