import { groupBy } from '#shared/collections';
import { dayOf } from '#shared/journal/days';
import { isGuarded, isMarkdown } from '#shared/markdown/file-kinds';
import type { Context } from '../context';
import { activityOf } from '../history/history';
import { readSnapshot } from '../memory/snapshot';

/** How many commits changed the garden on each local day, up to today. */
export async function busyDays(context: Context) {
  const now = context.environment.now();
  const times = (await activityOf(context, await readSnapshot(context)))
    .filter(({ files }) => files.some((file) => isMarkdown(file) && isGuarded(file)))
    .map(({ at }) => new Date(at))
    .filter((time) => time <= now);
  return [...groupBy(times, dayOf)].map(([day, commits]) => ({ day, commits: commits.length }));
}
