import { tidyRemoval } from '#shared/archive/archive';
import { groupBy } from '#shared/collections';
import type { PrunePreview } from '#shared/contract/curate';
import { CoppiceError } from '#shared/errors';
import { applyChanges } from '#shared/diff/apply';
import { replacement } from '#shared/diff/entry-changes';
import type { Retired } from '#shared/format/event';
import { estimateTokens } from '#shared/health/budget/tokens';
import type { Context } from '#core/base/context';
import type { Draft } from '#core/storage/memory/draft';
import type { LiveEntry } from '#core/storage/memory/entry-id';
import { findEntry } from '#core/storage/memory/find';
import { refuseSecrets } from '#core/storage/memory/refuse-secrets';
import type { Snapshot } from '#core/storage/memory/snapshot';
import { writeMemory } from '#core/storage/memory/write';
import { framesLeaving } from '#core/model/compost/frames';
import { chooseEntries, entryWithText, type Located, removalOf, retiredRecord } from '#core/model/compost/retire';
import { describeEntries } from '#core/model/compost/summary';
import { readRoles } from '#core/model/roles/read-roles';
import { widestFirst } from './reach';

interface Pruning {
  readonly ids: readonly string[];
  readonly why?: string;
  readonly tidy?: boolean;
}

type Chosen = readonly (readonly Located[])[];

/** The entries that were asked for, without their companions, by file. */
const byFile = (chosen: Chosen) =>
  [...groupBy(chosen, (located) => located[0]![0])].map(
    ([document, own]) => [document, own.map((located) => located[0]![1])] as const,
  );

function removalFor(chosen: Chosen, { tidy }: Pick<Pruning, 'tidy'>) {
  if (!tidy) return removalOf(chosen.flat());
  return [
    ...byFile(chosen).flatMap(([document, entries]) => tidyRemoval(document.path, document, entries)),
    ...removalOf(chosen.flatMap((located) => located.slice(1))),
  ];
}

export function previewPrune(snapshot: Snapshot, { ids, tidy }: Pruning): PrunePreview {
  const chosen = chooseEntries(snapshot, ids);
  const files = [...groupBy(removalFor(chosen, { tidy }), ({ file }) => file)].map(([file, changes]) => {
    const before = snapshot.parse(file)!.text;
    return { file, before, after: applyChanges(file, before, changes).text };
  });
  return { files, tokens: chosen.flat().reduce((total, [, { text }]) => total + estimateTokens(text), 0) };
}

async function recordCull(draft: Draft, kind: 'prune' | 'supersede', retired: readonly Retired[]): Promise<string> {
  const summary = `${kind === 'prune' ? 'Prune' : 'Supersede'} ${describeEntries(retired)}`;
  await draft.record({ kind, summary, retired, subjects: retired.map(({ id }) => `entry:${id}`) });
  return summary;
}

export async function prune(context: Context, { ids, why, tidy }: Pruning) {
  await refuseSecrets('The reason', why);
  return writeMemory(context, async (draft) => {
    const chosen = chooseEntries(draft.snapshot, ids);
    await draft.apply(removalFor(chosen, { tidy }));
    const frames = new Map(tidy ? byFile(chosen).flatMap((leaving) => framesLeaving(...leaving)) : []);
    const retired = await Promise.all(
      chosen.map((located) => retiredRecord(draft, located, { how: 'pruned', why }, frames.get(located[0]![1].id))),
    );
    return { summary: await recordCull(draft, 'prune', retired) };
  });
}

export function rewording({ parse }: Snapshot, entry: LiveEntry, text: string) {
  const changes = replacement(entry.file, parse(entry.file)!, entry, text).filter(
    ({ kind, before, after }) => kind === 'layout' || before !== after,
  );
  if (!changes.length) throw new CoppiceError('no-change', 'The new text is the same as the old.');
  return changes;
}

/** First the entry whose place a merged text takes: the one that reaches most sessions, or else one that says it already. */
export async function orderForMerge(context: Context, snapshot: Snapshot, ids: readonly string[], text?: string) {
  const byReach = widestFirst(await readRoles(context, snapshot));
  const differs = (entry: LiveEntry) => Number(entry.text !== text?.trim());
  return ids.map((id) => findEntry(snapshot, id)).sort((a, b) => byReach(a, b) || differs(a) - differs(b));
}

export async function supersede(
  context: Context,
  { ids, with: text, by, why }: { ids: readonly string[]; with?: string; by?: string; why?: string },
) {
  if ((text === undefined) === (by === undefined))
    throw new CoppiceError('usage', 'Give either the new text or the id of an existing entry as the successor.');
  await refuseSecrets('The new text', text, why);
  return writeMemory(context, async (draft) => {
    const { snapshot } = draft;
    const existing = by === undefined ? undefined : findEntry(snapshot, by);
    const ordered = await orderForMerge(context, snapshot, ids, text);
    const chosen = chooseEntries(
      snapshot,
      ordered.map(({ id }) => id),
    );
    if (chosen.flat().some(([, { id }]) => id === existing?.id))
      throw new CoppiceError('usage', 'An entry cannot supersede itself.');
    const [, first] = chosen[0]![0]!;
    // In a merge the first entry may already say all that is wanted, and then it stays.
    const keepsFirst = chosen.length > 1 && text?.trim() === first.text;
    const leaving = existing ? chosen : chosen.slice(1);
    const reworded = existing || keepsFirst ? [] : rewording(snapshot, first, text!);
    await draft.apply([...reworded, ...removalOf(leaving.flat())]);
    const successor = (existing ?? (await entryWithText(draft, first.file, text!)))?.id;
    const records = reworded.length ? [chosen[0]!.slice(0, 1), ...leaving] : leaving;
    const retired = await Promise.all(
      records.map((located) => retiredRecord(draft, located, { how: 'superseded', why, successor })),
    );
    return { summary: await recordCull(draft, 'supersede', retired), id: successor ?? '' };
  });
}
