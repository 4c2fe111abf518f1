import { originReader } from '../history/origins';
import type { Waiter } from '../history/update';
import type { Snapshot } from '../memory/snapshot';

/** The origin of every live entry, by id. */
export async function originsOf(waiter: Waiter, snapshot: Snapshot) {
  const originOf = await originReader(waiter, snapshot);
  return new Map(snapshot.entries().map((entry) => [entry.id, originOf(entry)]));
}
