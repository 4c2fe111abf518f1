import type { QueueItem } from '#shared/contract/review';
import { setParams } from '../client/router';
import { Button } from '../ui/button';
import { nameAgent, plural } from '../ui/format';
import { RelativeTime } from '../ui/relative-time';
import { ChangeSummary } from '../diff/change-body';

interface RelatedProps {
  readonly item: QueueItem;
  readonly queue: readonly QueueItem[];
}

const MOST_SHOWN = 5;

/** The changes of `other` that touch the same entries as `item`, or its first if none can be told. */
function overlap(item: QueueItem, other: QueueItem) {
  const shared = other.changes.filter(({ file, before }) =>
    item.changes.some((own) => own.file === file && own.before === before),
  );
  return (shared.length > 0 ? shared : other.changes).slice(0, 3);
}

function Group({
  title,
  ids,
  item,
  queue,
}: RelatedProps & { readonly title: string; readonly ids: readonly string[] }) {
  const others = queue.filter(({ id }) => ids.includes(id));
  if (others.length === 0) return null;
  return (
    <section className="stack item-related" aria-label={title}>
      <h3 className="eyebrow">{title}</h3>
      {others.slice(0, MOST_SHOWN).flatMap((other) =>
        overlap(item, other).map((change) => (
          <ChangeSummary key={`${other.id}${change.n}`} change={{ ...change, above: undefined, below: undefined }}>
            <span className="small muted truncate">
              {other.claims.agent && `${nameAgent(other.claims.agent)} · `}
              <RelativeTime at={other.at} />
            </span>
            <Button size="small" aria-label={`Open ${other.title}`} onClick={() => setParams({ item: other.id })}>
              Open
            </Button>
          </ChangeSummary>
        )),
      )}
      {others.length > MOST_SHOWN && <p className="small muted">And {others.length - MOST_SHOWN} more in the list.</p>}
    </section>
  );
}

export function RelatedItems({ item, queue }: RelatedProps) {
  const rivals = item.rivals.filter((id) => !item.repeats.includes(id));
  return (
    <>
      <Group
        title={`${plural(rivals.length, 'other proposal')} for the same entry`}
        ids={rivals}
        item={item}
        queue={queue}
      />
      <Group
        title={`Repeated in ${plural(item.repeats.length, 'other proposal')}`}
        ids={item.repeats}
        item={item}
        queue={queue}
      />
    </>
  );
}
