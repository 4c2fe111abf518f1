import type { Context } from '#core/base/context';
import { lastChangeOf, loadHistoryIndex } from '#core/storage/history/history';
import { type Origin, originReader } from '#core/storage/history/origins';
import type { LiveEntry } from '#core/storage/memory/entry-id';
import type { View } from './view';

const known = new WeakMap<LiveEntry, { readonly lastChange: string; readonly origin: Origin }>();

/** Tells entries' origins. Today's are kept until another commit changes their file, so one prune recomputes one plant. */
export async function originsIn(
  context: Context,
  { snapshot, asOf }: Pick<View, 'snapshot' | 'asOf'>,
): Promise<(entry: LiveEntry) => Origin> {
  const originOf = await originReader(context, snapshot);
  if (asOf) return (entry) => originOf(entry, asOf);
  const index = await loadHistoryIndex(context, snapshot);
  return (entry) => {
    const lastChange = lastChangeOf(index, entry.file);
    if (!lastChange) return originOf(entry);
    if (known.get(entry)?.lastChange !== lastChange) known.set(entry, { lastChange, origin: originOf(entry) });
    return known.get(entry)!.origin;
  };
}
