import { originReader } from '#core/storage/history/origins';
import type { Waiter } from '#core/storage/history/update';
import type { Snapshot } from '#core/storage/memory/snapshot';

/** The origin of every live entry, by id. */
export async function originsOf(waiter: Waiter, snapshot: Snapshot) {
  const originOf = await originReader(waiter, snapshot);
  return new Map(snapshot.entries().map((entry) => [entry.id, originOf(entry)]));
}
