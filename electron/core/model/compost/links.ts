import { groupBy } from '#shared/collections';
import type { EntryLink } from '#shared/format/event';
import { attachedTo } from '#shared/remembering';
import type { Snapshot } from '#core/storage/memory/snapshot';

/** Follows an id through edits and renames, to the first one that `accepts`. */
export type Follow = (
  id: string,
  accepts: (id: string) => boolean,
  through?: (link: EntryLink) => boolean,
) => string | undefined;

/** `links` is asked only once an id has to be followed, since it reads the whole ledger. */
export function follower(links: () => readonly EntryLink[]): Follow {
  let byOrigin: Map<string | null, EntryLink[]> | undefined;
  return (id, accepts, through = () => true) => {
    const reached = new Set([id]);
    for (const own of reached) {
      if (accepts(own)) return own;
      byOrigin ??= groupBy(links(), ({ from }) => from);
      for (const link of byOrigin.get(own) ?? []) if (through(link)) reached.add(link.to);
    }
    return undefined;
  };
}

export const ledgerLinks = attachedTo((ledger: Snapshot['ledger']) =>
  ledger.events.flatMap(({ entries }) => entries ?? []).filter(({ from }) => from),
);
