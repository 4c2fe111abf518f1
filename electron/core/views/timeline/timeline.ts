import { compareText } from '#shared/collections';
import { CoppiceError } from '#shared/errors';
import type { ItemDetail } from '#shared/contract/journal';
import { filterTimeline, type TimelineFilter, type TimelineItem, type TimelineKind } from '#shared/journal/timeline';
import { type JournalContext, filedUnder } from '#core/model/records/open';
import { listActions } from './list-actions';
import { listPlainCommits } from './list-commits';
import { listDecisions } from './list-decisions';
import { listNotes } from './list-notes';
import { listRecords } from './list-records';
import { listRuns } from './list-runs';
import { listSessions } from './list-sessions';
import { listSyncs } from './list-syncs';
import type { Lister } from './listed';

/** The cheapest first, since a look-up stops at the first that has the item. */
const listers: Record<TimelineKind, Lister> = {
  checkpoint: listRecords,
  crystal: listRecords,
  sync: listSyncs,
  run: listRuns,
  session: listSessions,
  review: listActions,
  prune: listActions,
  commit: listPlainCommits,
  note: listNotes,
  decision: listDecisions,
};

export async function loadTimeline(loaded: JournalContext, filter: TimelineFilter): Promise<TimelineItem[]> {
  const wanted = new Set(filter.kinds?.length ? filter.kinds.map((kind) => listers[kind]) : Object.values(listers));
  const listed = await Promise.all([...wanted].map(async (list) => list(loaded)));
  // Most listers give the oldest first, and commits of one second have only that order.
  const items = listed
    .flatMap((some) => some.map(({ item }) => item).reverse())
    .sort((a, b) => compareText(b.at, a.at));
  const project = filter.project && (filedUnder(loaded)(filter.project) ?? filter.project);
  return filterTimeline(items, { ...filter, project }, loaded.context.environment.now());
}

export async function loadItem(loaded: JournalContext, id: string): Promise<ItemDetail> {
  for (const list of new Set(Object.values(listers))) {
    const found = (await list(loaded)).find(({ item }) => item.id === id || item.source === id);
    if (found) return { item: found.item, ...(await found.read()) };
  }
  throw new CoppiceError(
    'not-found',
    `${id} is not on the timeline.`,
    'It may be on another machine, or have been removed.',
  );
}
