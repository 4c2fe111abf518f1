import { useState } from 'react';
import type { Doubt, EntryDetail } from '#shared/contract/garden';
import { useQuery } from '../client/query';
import { hrefOf } from '../client/router';
import { EntryActions } from '../garden/actions/entry-actions';
import { Provenance } from '../garden/inspector/provenance';
import { FLAG_NAMES, placeOf } from '../garden/wording';
import { Badge } from '../ui/badge';
import { Markdown } from '../ui/markdown';
import { Notice } from '../ui/notice';
import { RelativeTime } from '../ui/relative-time';
import { ScrollArea } from '../ui/scroll-area';
import { useShortcuts } from '../ui/shortcuts';
import { Loaded } from '../ui/states';

interface SideProps {
  readonly entry: EntryDetail;
  /** Set for one of a pair. */
  readonly choice?: { readonly label: string; readonly chosen: boolean; readonly choose: () => void };
}

function Side({ entry, choice }: SideProps) {
  return (
    <article className="card prune-side" data-chosen={choice?.chosen || undefined} onClick={choice?.choose}>
      <div className="row small muted">
        {choice && (
          <label className="row">
            <input type="radio" name="prune-side" checked={choice.chosen} onChange={choice.choose} />
            <strong>{choice.label}</strong>
          </label>
        )}
        <span className="grow">
          <RelativeTime at={entry.updatedAt} />
        </span>
        {choice?.chosen && <Badge tone="accent">Actions apply here</Badge>}
      </div>
      <Markdown className="prune-text" text={entry.text} />
      <a className="small truncate" href={hrefOf('garden', { entry: entry.id })}>
        {placeOf(entry.file, entry.headings.at(-1))}
      </a>
      <Provenance entry={entry} />
    </article>
  );
}

interface Props {
  readonly doubt: Doubt;
  readonly position: string;
  readonly onDone: () => void;
}

/** One flagged entry, or a pair side by side with the older on the left. */
export function DoubtCard({ doubt, position, onDone }: Props) {
  const first = useQuery('garden.entry', { id: doubt.id });
  const second = useQuery('garden.entry', doubt.other ? { id: doubt.other } : null).data;
  const [side, setSide] = useState(0);
  useShortcuts('Prune', [
    { label: 'Act on the left entry', keys: 'left', enabled: Boolean(second), palette: false, run: () => setSide(0) },
    { label: 'Act on the right entry', keys: 'right', enabled: Boolean(second), palette: false, run: () => setSide(1) },
  ]);

  return (
    <ScrollArea className="prune-card">
      <div className="row">
        <h2 className="grow">{FLAG_NAMES[doubt.kind]}</h2>
        <span className="small muted">{position}</span>
      </div>
      <div role="status">
        <Notice tone={doubt.kind === 'unconfirmed' ? 'neutral' : 'warning'}>{doubt.message}</Notice>
      </div>
      <Loaded query={first}>
        {(entry) => {
          if (!entry || (doubt.other && second === undefined)) return null;
          const sides = second ? [entry, second] : [entry];
          const labels = entry.updatedAt === second?.updatedAt ? ['First', 'Second'] : ['Older', 'Newer'];
          return (
            <>
              <EntryActions entry={sides[side] ?? entry} other={second ? sides[1 - side] : undefined} onDone={onDone} />
              <div className="prune-sides">
                {sides.map((each, index) => (
                  <Side
                    key={each.id}
                    entry={each}
                    choice={
                      second
                        ? { label: labels[index]!, chosen: side === index, choose: () => setSide(index) }
                        : undefined
                    }
                  />
                ))}
              </div>
              <p className="small muted">
                ↑ and ↓ move through the list{second && '; ← and → choose which of the two to act on'}.
              </p>
            </>
          );
        }}
      </Loaded>
    </ScrollArea>
  );
}
