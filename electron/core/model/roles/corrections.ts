import { groupBy } from '#shared/collections';
import { roleNames } from '#shared/contract/role-names';
import { headsOf, type RoleEvent } from '#shared/format/event';
import type { Corrections } from '#shared/roles/corrections';
import { loadHistoryIndex } from '#core/storage/history/history';
import type { Waiter } from '#core/storage/history/update';
import type { Snapshot } from '#core/storage/memory/snapshot';
import { isAtOrBelow, pathsAfterRenames } from './renames';

/** The corrections in force, oldest first, by the path that their file or folder has now. */
export async function readRoleEvents(waiter: Waiter, snapshot: Snapshot): Promise<Map<string, RoleEvent[]>> {
  const events = snapshot.ledger.activeEvents('role');
  if (events.length === 0) return new Map();
  const files = [...snapshot.files.keys()].map((file) => file.normalize());
  const exists = (path: string) => files.some((file) => isAtOrBelow(file, path));
  const index = events.every(({ path }) => exists(path)) ? null : await loadHistoryIndex(waiter, snapshot);
  const placed = events.flatMap((event) =>
    // The old path keeps its correction, since the last commit still has it while a rename waits for review.
    [event.path, ...(index && !exists(event.path) ? pathsAfterRenames(index, event.path) : [])].map((path) => ({
      path,
      event,
    })),
  );
  return new Map([...groupBy(placed, ({ path }) => path)].map(([path, own]) => [path, own.map(({ event }) => event)]));
}

/** Where two machines corrected one path without knowing of each other, the later correction holds on both. */
export function correctionsIn(events: ReadonlyMap<string, readonly RoleEvent[]>): Corrections {
  return new Map(
    [...events].flatMap(([path, own]) => {
      const role = roleNames.find((name) => name === headsOf(own).at(-1)?.role);
      return role ? [[path, role] as const] : [];
    }),
  );
}
