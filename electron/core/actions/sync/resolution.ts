import { unique } from '#shared/collections';
import type { BlockStep, EntryLink, FileStep, LedgerEvent } from '#shared/format/event';
import { isMarkdown } from '#shared/markdown/file-kinds';
import type { Context } from '#core/base/context';
import { memoryTree } from '#core/storage/git/repository';
import { itemAt, MODE } from '#core/storage/git/trees';
import { stampEvent } from '#core/storage/ledger/append';
import { Draft } from '#core/storage/memory/draft';
import { entryId, hashText } from '#core/storage/memory/entry-id';
import { parseLive, type Snapshot } from '#core/storage/memory/snapshot';
import { blockSteps, entrySteps, stepOf } from '#core/storage/memory/steps';
import { retireLosers } from '#core/model/compost/retire';
import type { Edits } from './merge/files';
import { sameVersion, textOf } from './merge/versions';
import type { Plan } from './plan';

const WHY = 'The other side of a sync conflict was chosen.';

/** Lists the text that the person chose or wrote, which makes it reviewed, and links the entries so that pins follow. */
function listChoices(answered: Plan['answered']) {
  const changes: BlockStep[] = [];
  const entries: { from: string; to: string }[] = [];
  for (const { file, base, mine, theirs, answer } of answered) {
    const kept = { mine, theirs, both: mine, own: answer.text ?? null }[answer.take];
    if (answer.take === 'both') changes.push(stepOf({ file, before: null, after: theirs }));
    for (const before of new Set([base, mine, theirs])) {
      if (before === kept) continue;
      changes.push(stepOf({ file, before, after: kept }));
      if (before !== null && kept !== null && answer.take !== 'both')
        entries.push({ from: entryId(file, before, 0), to: entryId(file, kept, 0) });
    }
  }
  return { changes, entries };
}

/** The same for entries that the merge made from both sides' edits: neither parent has them, and yet they are not new. */
async function listBlends({ objects, merged }: Plan) {
  const { edits, mine, theirs } = merged!;
  const changes: BlockStep[] = [];
  const entries: EntryLink[] = [];
  for (const [file, item] of edits!) {
    if (!mine.has(file) || !theirs.has(file) || !isMarkdown(file)) continue;
    const after = await textOf(objects, item);
    const steps = await Promise.all(
      [mine, theirs].map(async (side) => ({ file, before: await textOf(objects, side.get(file)!.after), after })),
    );
    const known = new Set(
      steps.flatMap(({ before }) => parseLive(file, before ?? '').blocks.map(({ text }) => hashText(text))),
    );
    const blends = blockSteps(steps[0]!).filter((step) => step.after !== null && !known.has(step.after));
    changes.push(...blends);
    if (blends.length > 0) entries.push(...steps.flatMap((step) => entrySteps([step])).filter(({ from }) => from));
  }
  return { changes, entries };
}

/** The files that differ between two outcomes of one merge. */
async function stepsBetween({ memory, head }: Snapshot, from: Edits, to: Edits): Promise<FileStep[]> {
  const tree = await memoryTree(memory, head);
  const versionIn = (edits: Edits, file: string) =>
    edits.has(file) ? edits.get(file)! : itemAt(memory.objects, tree, file);
  const steps: FileStep[] = [];
  for (const file of unique([...from.keys(), ...to.keys()])) {
    const [before, after] = [await versionIn(from, file), await versionIn(to, file)];
    if (sameVersion(before, after)) continue;
    const modes = [before?.mode ?? null, after?.mode ?? null] as const;
    const isPlain = modes.every((mode) => mode === null || mode === MODE.file);
    steps.push({ file, before: before?.id ?? null, after: after?.id ?? null, ...(!isPlain && { modes }) });
  }
  return steps;
}

/**
 * The event of a merge that made text of its own, or nothing if it made none. It records the person's choices as a
 * change from the merge that the opposite choices would have made, which is what undoing it leads to. `store` puts
 * edits into the repository.
 */
export async function recordResolution(
  context: Context,
  snapshot: Snapshot,
  plan: Plan,
  store: (edits: Edits) => Promise<Edits>,
): Promise<LedgerEvent | null> {
  const answered = plan.answered.filter(({ kind }) => kind !== 'verdict');
  const [blends, choices] = [await listBlends(plan), listChoices(answered)];
  const listed = { changes: [...blends.changes, ...choices.changes], entries: [...blends.entries, ...choices.entries] };
  if (answered.length === 0)
    return listed.changes.length > 0
      ? stampEvent(context.environment, { kind: 'merge', summary: 'Combine edits of one entry', ...listed })
      : null;
  const { edits: chosen, revived } = plan.merged!;
  const opposite = await plan.mergeOtherwise((take) => (take === 'mine' ? 'theirs' : 'mine'));
  // Where the person wrote their own words, both sides lose.
  const theirs = await plan.mergeOtherwise((take) => (take === 'own' ? 'theirs' : take));
  const draft = new Draft(context, snapshot);
  const read = (id: string | null, mode?: string | null) =>
    textOf(plan.objects, id ? { id, mode: mode ?? MODE.file } : null);
  async function losers(lost: Edits, kept: Edits) {
    const texts = (await stepsBetween(snapshot, lost, kept)).map(async ({ file, before, after, modes }) => ({
      file,
      before: await read(before, modes?.[0]),
      after: await read(after, modes?.[1]),
    }));
    return retireLosers(draft, await Promise.all(texts), { how: 'removed', why: WHY });
  }
  const disputed = new Set((await stepsBetween(snapshot, opposite, chosen!)).map(({ file }) => file));
  const storeDisputed = (edits: Edits) => store(new Map([...edits].filter(([file]) => disputed.has(file))));
  return stampEvent(context.environment, {
    kind: 'merge',
    via: context.via,
    summary: `Settle ${answered.length === 1 ? `a conflict in ${answered[0]!.file}` : `${answered.length} conflicts`}`,
    ...listed,
    files: await stepsBetween(snapshot, await storeDisputed(opposite), await storeDisputed(chosen!)),
    retired: [...(await losers(opposite, chosen!)), ...(await losers(theirs, chosen!))],
    retiredIfUndone: await losers(chosen!, opposite),
    revived: revived.length > 0 ? revived : undefined,
  });
}
