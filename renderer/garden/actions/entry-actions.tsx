import type { ReactNode } from 'react';
import type { EntryDetail, PlacedEntry } from '#shared/contract/garden';
import { Revisions } from './revisions';
import { ADVISED_KEYS, isPair, Verdicts } from './verdicts';

interface Props {
  readonly entry: EntryDetail;
  /** The entry that one of its flags names. */
  readonly other?: PlacedEntry & { readonly updatedAt: string };
  /** Given the entry's id after the action, or null if it has left its file. */
  readonly onDone: (id: string | null) => void;
  readonly size?: 'small';
  readonly children?: ReactNode;
}

/** All that can be done to one entry, each with its key. */
export function EntryActions({ entry, other, onDone, size, children }: Props) {
  const [flag] = entry.flags;
  const isNewerSide = other !== undefined && other.updatedAt < entry.updatedAt;
  // This may be the side of a pair that should stay. A merge is right from either side.
  const advised = flag?.kind === 'duplicate' ? 'm' : flag && !isNewerSide ? ADVISED_KEYS[flag.kind] : undefined;
  return (
    <div className="entry-actions row wrap" role="group" aria-label="Actions">
      <Verdicts
        ids={[entry.id]}
        kind={flag?.kind}
        partner={(isPair(flag?.kind) && flag?.other) || undefined}
        advised={advised}
        size={size}
        onDone={(outcome) => onDone(outcome === 'gone' ? null : entry.id)}
      />
      <Revisions entry={entry} other={other} advised={advised} size={size} onDone={onDone} />
      {children}
    </div>
  );
}
