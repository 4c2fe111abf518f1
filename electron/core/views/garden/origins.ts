import { keepingLast } from '#shared/remembering';
import type { Context } from '#core/base/context';
import { lastChangeOf, loadHistoryIndex } from '#core/storage/history/history';
import { type Origin, originReader } from '#core/storage/history/origins';
import type { LiveEntry } from '#core/storage/memory/entry-id';
import type { View } from './view';

const lastOrigin = keepingLast<Origin>();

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
    return lastChange ? lastOrigin(entry, [lastChange], () => originOf(entry)) : originOf(entry);
  };
}
