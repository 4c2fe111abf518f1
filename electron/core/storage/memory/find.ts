import { CoppiceError } from '#shared/errors';
import { attachedTo } from '#shared/remembering';
import type { LiveEntry } from './entry-id';
import type { Snapshot } from './snapshot';

/** The one thing whose id starts with what was typed. */
export function byPrefix<Thing extends { readonly id: string }>(
  things: readonly Thing[],
  typed: string,
  missing: () => CoppiceError,
): Thing {
  const [first, ...others] = things.filter(({ id }) => id.startsWith(typed));
  if (!first) throw missing();
  if (others.some(({ id }) => id !== first.id))
    throw new CoppiceError('ambiguous', `More than one id starts with ${typed}.`, 'Give more of it.');
  return first;
}

export const entriesById = attachedTo(
  (snapshot: Snapshot): ReadonlyMap<string, LiveEntry> => new Map(snapshot.entries().map((entry) => [entry.id, entry])),
);

export function findEntry(snapshot: Snapshot, id: string): LiveEntry {
  return byPrefix(
    snapshot.entries(),
    id,
    () =>
      new CoppiceError(
        'not-found',
        `No live entry has the id ${id.slice(0, 12)}.`,
        'An id changes with its text. "coppice entries" lists them.',
      ),
  );
}
