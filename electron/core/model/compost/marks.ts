import { compareText, groupBy } from '#shared/collections';
import type { LostPin } from '#shared/contract/curate';
import { type EntryLink, headsOf, type MarkEvent } from '#shared/format/event';
import { attachedTo } from '#shared/remembering';
import { entriesById } from '#core/storage/memory/find';
import type { Snapshot } from '#core/storage/memory/snapshot';
import { entrySteps } from '#core/storage/memory/steps';
import { pendingEdits } from '#core/model/pending/edits';
import { textStepsOf } from '#core/model/pending/item';
import { firstBegin, pendingCommits } from '#core/model/pending/outside-commits';
import { follower, ledgerLinks } from './links';

export interface Schedule {
  readonly reviewBy?: string | null;
  readonly expires?: string | null;
}

/** What the person has said about entries, by the entries' present ids. */
export interface Marks {
  readonly pinned: ReadonlySet<string>;
  readonly lostPins: readonly LostPin[];
  readonly confirmedAt: ReadonlyMap<string, string>;
  readonly schedules: ReadonlyMap<string, Schedule>;
  /** The entries whose flags are dismissed until their text changes. */
  readonly kept: ReadonlySet<string>;
  readonly keepsBoth: (one: string, other: string) => boolean;
  /** When review began, if it has. */
  readonly beganAt: string | null;
  /** The events that a new pin or unpin of this entry overrules. */
  readonly pinEvents: (id: string) => string[];
}

const pairKey = (ids: readonly (string | undefined)[]) => [...ids].sort().join();

export const marksOf = attachedTo(async (snapshot: Snapshot): Promise<Marks> => {
  const { ledger } = snapshot;
  const marksIn = (...kinds: MarkEvent['kind'][]) =>
    kinds
      .flatMap((kind) => ledger.activeEvents(kind))
      .sort((left, right) => compareText(left.id, right.id))
      .flatMap((event) => event.marked.map((entry) => ({ event, entry })));
  const [pins, schedules, confirmations, keeps, pairs] = [
    marksIn('pin', 'unpin'),
    marksIn('schedule'),
    marksIn('confirm'),
    marksIn('keep'),
    marksIn('keep-both'),
  ];
  const all = [...pins, ...schedules, ...confirmations, ...keeps, ...pairs];

  // Most marks still match their entry, and that can be seen from its file alone.
  const inPlace = new Set(
    [...groupBy(all, ({ entry }) => entry.file).keys()]
      .flatMap((file) => snapshot.parse(file)?.entries ?? [])
      .map(({ id }) => id),
  );
  const isLive = (id: string) => inPlace.has(id) || entriesById(snapshot).has(id);
  const waiting = all.every(({ entry }) => inPlace.has(entry.id))
    ? []
    : [...(await pendingCommits(snapshot)), ...(await pendingEdits(snapshot))];
  const follow = follower(() => [...ledgerLinks(ledger), ...waiting.flatMap((item) => entrySteps(textStepsOf(item)))]);
  const now = (id: string, through?: (link: EntryLink) => boolean) => follow(id, isLive, through);
  const unchanged = (id: string) => now(id, ({ same }) => same === true);

  const pinsByEntry = groupBy(pins, ({ entry }) => now(entry.id) ?? entry.id);
  const held = [...pinsByEntry].filter(([, own]) =>
    headsOf(own.map(({ event }) => event)).some(({ kind }) => kind === 'pin'),
  );
  const isRetired = (id: string) => ledger.lasting().some(({ retired }) => retired?.some((own) => own.id === id));
  const dates = new Map<string, Schedule>();
  for (const { event, entry } of schedules) {
    const id = now(entry.id);
    const { reviewBy = dates.get(id!)?.reviewBy, expires = dates.get(id!)?.expires } = event;
    if (id) dates.set(id, { reviewBy, expires });
  }
  const keptPairs = new Set(
    [
      ...ledger.activeEvents('keep-both').map(({ marked }) => marked.map(({ id }) => id)),
      ...ledger.activeEvents('keep').flatMap((event) => event.pairs ?? []),
    ].map((ids) => pairKey(ids.map(unchanged))),
  );
  return {
    pinned: new Set(held.map(([id]) => id).filter(isLive)),
    lostPins: held
      .filter(([id]) => !isLive(id) && !follow(id, isRetired))
      .map(([id, [first]]) => ({ id, file: first!.entry.file, text: first!.entry.text ?? '' })),
    confirmedAt: new Map(
      confirmations.flatMap(({ event, entry }) =>
        [unchanged(entry.id) ?? []].flat().map((id) => [id, event.at] as const),
      ),
    ),
    schedules: dates,
    kept: new Set(keeps.flatMap(({ entry }) => unchanged(entry.id) ?? [])),
    keepsBoth: (one, other) => keptPairs.has(pairKey([one, other])),
    beganAt: firstBegin(snapshot)?.at ?? null,
    pinEvents: (id) => pinsByEntry.get(id)?.map(({ event }) => event.id) ?? [],
  };
});
