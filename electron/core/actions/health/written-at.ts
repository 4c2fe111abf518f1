import type { Context } from '#core/base/context';
import type { Origin } from '#core/storage/history/origins';
import type { Snapshot } from '#core/storage/memory/snapshot';

/** When the entry at a position in a file last changed. */
export type WrittenAt = (file: string, position: number) => Promise<number>;

/** The history is read only once someone asks, since most memories' flags need none of it. */
export function writingTimes(context: Context, snapshot: Snapshot): WrittenAt {
  const load = async () => (await import('#core/storage/history/origins')).originReader(context, snapshot);
  let reader: ReturnType<typeof load> | undefined;
  return async (file, position) => {
    const entry = snapshot.parse(file)?.entries[position];
    const origin: Origin | undefined = entry && (await (reader ??= load()))(entry);
    return origin ? Date.parse(origin.updatedAt) : context.environment.now().getTime();
  };
}
