import { commonSyntax } from '#shared/diff/diff';
import type { FileStep, LedgerEvent } from '#shared/format/event';
import { isGuarded, isRecordFolder, LEDGER } from '#shared/format/paths';
import { baseName } from '#shared/markdown/file-kinds';
import { parseDocument } from '#shared/markdown/parse';
import type { ListedCommit } from '#core/storage/git/commit-stream';
import { checkOutPast } from '#core/storage/git/conversion';
import { memoryTree } from '#core/storage/git/repository';
import { diffTrees, itemAt, MODE, type TreeChange, type TreeItem } from '#core/storage/git/trees';
import { type Content, isContained } from '#core/storage/git/working-files';
import { textIn } from '#core/storage/memory/draft';
import { hashText } from '#core/storage/memory/entry-id';
import type { Snapshot } from '#core/storage/memory/snapshot';
import { blockSteps } from '#core/storage/memory/steps';

export const stepKey = ({ file, before, after }: FileStep) => `${file}\0${before}\0${after}`;

export async function readContent(snapshot: Snapshot, file: string, item: TreeItem | null): Promise<Content | null> {
  return item && item.mode !== MODE.tree ? checkOutPast(snapshot, file, item) : null;
}

/** Whether the events, one after another, lead from the file's old content to its new. */
function leadsThere(events: readonly LedgerEvent[], { path, before, after }: TreeChange): boolean {
  const steps = events.flatMap(({ files }) => files ?? []).filter(({ file }) => file === path);
  const keepsMode = !before || !after || before.mode === after.mode || steps.some(({ modes }) => modes);
  return (
    keepsMode &&
    steps.length > 0 &&
    steps.reduce((id, step) => (step.before === id ? step.after : id), before?.id ?? null) === (after?.id ?? null)
  );
}

const linesOf = (text: string | null) => (text ?? '').split('\n').map((line) => line.trim().replace(/,$/, ''));

/** A merge is answerable only for what came from none of its parents. */
async function ownInMerge(
  snapshot: Snapshot,
  commit: ListedCommit,
  file: string,
  [before, after]: (string | null)[],
  blocks: FileStep[],
): Promise<FileStep[] | null> {
  const { memory } = snapshot;
  const trees = await Promise.all(commit.parents.map((parent) => memoryTree(memory, parent)));
  const read = async (path: string, item: TreeItem | null) => textIn(await readContent(snapshot, path, item));
  const others = await Promise.all(
    trees.slice(1).map(async (tree) => read(file, await itemAt(memory.objects, tree, file))),
  );
  if (blocks.length && !others.includes(null)) {
    const hashes = (text: string | null | undefined) =>
      parseDocument(text ?? '', commonSyntax(file, before!, after!)).blocks.map((block) => hashText(block.text));
    const [theirs, merged] = [new Set(others.flatMap(hashes)), new Set(hashes(after))];
    return blocks.filter(
      (step) =>
        (step.after !== null && !theirs.has(step.after)) ||
        (step.before !== null && theirs.has(step.before) && !merged.has(step.before)),
    );
  }
  if (after === null) return null;
  // One side may have renamed the file while the other edited it under its old name.
  const own = await memoryTree(memory, commit.id);
  const gone = (
    await Promise.all(trees.map((tree) => diffTrees(memory.objects, tree, own, (folder) => !isRecordFolder(folder))))
  )
    .flat()
    .filter((change) => !change.after);
  const known = new Set(
    [before ?? null, ...others, ...(await Promise.all(gone.map((change) => read(change.path, change.before))))].flatMap(
      linesOf,
    ),
  );
  return linesOf(after ?? null).every((line) => known.has(line)) ? [] : null;
}

/** The guarded changes of a commit that no event in that same commit lists, by block where it can be, else by blob. */
export async function unlistedSteps(snapshot: Snapshot, commit: ListedCommit): Promise<FileStep[]> {
  const events = commit.files.flatMap(
    ({ path, before }) =>
      (!before && path.startsWith(LEDGER) && snapshot.ledger.byId.get(baseName(path).slice(0, -'.json'.length))) || [],
  );
  const listed = new Set(events.flatMap(({ changes }) => changes ?? []).map(stepKey));
  const steps: FileStep[] = [];
  for (const change of commit.files) {
    const { path: file, before, after } = change;
    if (
      !isGuarded(file) ||
      !isContained(file) ||
      [before?.mode, after?.mode].includes(MODE.submodule) ||
      leadsThere(events, change)
    )
      continue;
    const texts = (await Promise.all([readContent(snapshot, file, before), readContent(snapshot, file, after)])).map(
      textIn,
    );
    const blocks = before?.mode === after?.mode ? blockSteps({ file, before: texts[0]!, after: texts[1]! }) : [];
    const own = commit.parents.length > 1 ? await ownInMerge(snapshot, commit, file, texts, blocks) : null;
    const found = own ?? (blocks.length ? blocks : [{ file, before: before?.id ?? null, after: after?.id ?? null }]);
    for (const step of found) if (!listed.has(stepKey(step))) steps.push(step);
  }
  return steps;
}
