import { groupBy } from '#shared/collections';
import { isGuarded } from '#shared/format/paths';
import { dayOf } from '#shared/journal/days';
import { isMarkdown } from '#shared/markdown/file-kinds';
import type { Context } from '#core/base/context';
import { timesOfChanges } from '#core/storage/history/history';
import { readSnapshot } from '#core/storage/memory/snapshot';

/** How many commits changed the garden on each local day, up to today. */
export async function busyDays(context: Context) {
  const now = context.environment.now().getTime();
  const inGarden = (file: string) => isMarkdown(file) && isGuarded(file);
  const times = (await timesOfChanges(context, await readSnapshot(context), inGarden)).filter((time) => time <= now);
  return [...groupBy(times, dayOf)].map(([day, commits]) => ({ day, commits: commits.length }));
}
