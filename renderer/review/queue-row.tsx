import { Check, TriangleAlert } from 'lucide-react';
import type { QueueItem } from '#shared/contract/review';
import { Badge } from '../ui/badge';
import { nameAgent, plural } from '../ui/format';
import { RelativeTime } from '../ui/relative-time';
import { toggleTick, useReview } from './store';
import { canBatch } from '#shared/hosts/verdict-plan';
import { describeFiles, isGrave, standings, warningTitles } from './wording';

export function QueueRow({ item }: { readonly item: QueueItem }) {
  const ticked = useReview((state) => state.ticked.includes(item.id));
  const { agent, machine } = item.claims;
  const who = [
    item.kind !== 'proposal' && standings[item.kind],
    nameAgent(agent) ?? item.observed?.author,
    machine,
  ].filter(Boolean);
  const kinds = [...new Set(item.warnings.map(({ kind }) => kind))];
  const rivals = item.rivals.filter((id) => !item.repeats.includes(id)).length;
  return (
    <div className="queue-row">
      <div className="grow">
        <div className="pick-title">{item.title}</div>
        <div className="small muted truncate">
          {who.map((part) => `${part} · `)}
          <RelativeTime at={item.at} />
        </div>
        {!item.broken && (
          <div className="small muted truncate">
            {describeFiles(item.files)} · {plural(item.changes.length, 'change')}
          </div>
        )}
        <div className="queue-badges">
          {item.broken && <Badge tone="danger">Broken</Badge>}
          {kinds.map((kind) => (
            <Badge key={kind} tone={isGrave(kind) ? 'danger' : 'warning'}>
              <TriangleAlert />
              {warningTitles[kind]}
            </Badge>
          ))}
          {rivals > 0 && <Badge tone="info">{plural(rivals, 'rival')}</Badge>}
          {item.repeats.length > 0 && <Badge tone="info">{plural(item.repeats.length, 'repeat')}</Badge>}
        </div>
      </div>
      {canBatch(item) && (
        <span
          className="queue-tick"
          title="Select for one verdict (B)"
          data-ticked={ticked || undefined}
          onClick={() => toggleTick(item.id)}
        >
          {ticked && <Check role="img" aria-label="Selected" aria-hidden={false} />}
        </span>
      )}
    </div>
  );
}
