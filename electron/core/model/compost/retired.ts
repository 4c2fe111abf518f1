import type { Retired } from '#shared/format/event';
import { attachedTo } from '#shared/remembering';
import { readKept } from '#core/storage/git/backups';
import type { Snapshot } from '#core/storage/memory/snapshot';

/** Newest first, each id once. What another machine kept to itself is left out. */
export const retiredIn = attachedTo(({ memory, ledger }: Snapshot) => {
  const restored = new Set(
    [
      ...ledger.activeEvents('restore').map((event) => event.restored),
      ...ledger.activeEvents('merge').flatMap(({ revived }) => revived ?? []),
    ].map(({ event, id }) => event + id),
  );
  const found = ledger
    .lasting()
    .filter(({ retired }) => retired)
    .flatMap((event) =>
      event.retired!.map((retired) => ({
        ...retired,
        ...readKept<Pick<Retired, 'text' | 'restore' | 'frames'>>(memory, retired.kept),
        event,
      })),
    )
    .filter(({ event, id, text }) => text !== undefined && !restored.has(event.id + id));
  return [...new Map(found.map((retired) => [retired.id, retired])).values()].sort((left, right) =>
    left.event.id < right.event.id ? 1 : -1,
  );
});

/** Changes whenever text is retired, restored or rejected. */
export const retiredKey = ({ ledger }: Snapshot) =>
  ledger.keyOf(({ lasting, kind }) => lasting || kind === 'restore' || kind === 'merge');
