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
import { chooseEntries, entryWithText, removalOf, retiredRecord } from '#core/model/compost/retire';
import { describeEntries } from '#core/model/compost/summary';

export function previewPrune(snapshot: Snapshot, ids: readonly string[]): PrunePreview {
  const located = chooseEntries(snapshot, ids).flat();
  const files = [...groupBy(removalOf(located), ({ file }) => file)].map(([file, changes]) => {
    const before = snapshot.parse(file)!.text;
    return { file, before, after: applyChanges(file, before, changes).text };
  });
  return { files, tokens: located.reduce((total, [, { text }]) => total + estimateTokens(text), 0) };
}

async function recordCull(draft: Draft, kind: 'prune' | 'supersede', retired: readonly Retired[]): Promise<string> {
  const summary = `${kind === 'prune' ? 'Prune' : 'Supersede'} ${describeEntries(retired)}`;
  await draft.record({ kind, summary, retired, subjects: retired.map(({ id }) => `entry:${id}`) });
  return summary;
}

export async function prune(context: Context, ids: readonly string[], why?: string) {
  await refuseSecrets('The reason', why);
  return writeMemory(context, async (draft) => {
    const chosen = chooseEntries(draft.snapshot, ids);
    await draft.apply(removalOf(chosen.flat()));
    const retired = await Promise.all(chosen.map((located) => retiredRecord(draft, located, { how: 'pruned', why })));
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
    const chosen = chooseEntries(snapshot, ids);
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
