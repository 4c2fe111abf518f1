import type { Difference, EntryChange } from '#shared/contract/journal';
import { diffText } from '#shared/diff/diff';
import type { FileStep } from '#shared/format/event';
import { isGuarded, isRecordFolder } from '#shared/format/paths';
import { maskSecretShapes } from '#shared/safety/secret-shapes';
import { isMarkdown } from '#shared/markdown/file-kinds';
import { cutAfter } from '#shared/shorten';
import { memoryTree } from '#core/storage/git/repository';
import { readClear } from '#core/storage/git/conversion';
import { diffTrees, MODE } from '#core/storage/git/trees';
import { textFault } from '#core/base/decode';
import type { Snapshot } from '#core/storage/memory/snapshot';
import type { JournalContext } from '#core/model/records/open';
import { loadCommits } from './commits';

const SHOWN_CHANGES = 300;
const SHOWN_CHARACTERS = 4000;

export function shownChange(file: string, before: string | null, after: string | null): EntryChange {
  const shown = (text: string | null) => text && cutAfter(maskSecretShapes(text), SHOWN_CHARACTERS);
  return { file, before: shown(before), after: shown(after) };
}

/** The entries that some steps of Markdown files changed, as far as is worth showing. */
export async function entryChanges(
  snapshot: Snapshot,
  steps: readonly FileStep[],
): Promise<Omit<Difference, 'commit'>> {
  const textOf = async (file: string, id: string | null) => {
    const isHeld = id !== null && (await snapshot.memory.objects.find(id));
    const bytes = isHeld && (await readClear(snapshot, file, { id, mode: MODE.file }));
    return bytes && !textFault(bytes) ? bytes.toString() : '';
  };
  const wanted = steps.filter(({ file }) => isMarkdown(file) && isGuarded(file));
  const changes: EntryChange[] = [];
  for (const { file, before, after } of wanted) {
    if (changes.length > SHOWN_CHANGES) break;
    // What another choice in a conflict would have made is only on the machine that chose.
    if (before && !(await snapshot.memory.objects.find(before))) continue;
    for (const change of diffText(file, await textOf(file, before), await textOf(file, after))) {
      if (change.kind !== 'layout' && !change.moved) changes.push(shownChange(file, change.before, change.after));
    }
  }
  return { changes: changes.slice(0, SHOWN_CHANGES), files: wanted.length, complete: changes.length <= SHOWN_CHANGES };
}

export async function changesBetween(snapshot: Snapshot, from: string | null, to: string | null) {
  const { memory } = snapshot;
  const [old, next] = await Promise.all([memoryTree(memory, from), memoryTree(memory, to)]);
  const changed = await diffTrees(memory.objects, old, next, (folder) => !isRecordFolder(folder));
  const steps = changed.map(({ path, before, after }) => ({
    file: path,
    before: before?.id ?? null,
    after: after?.id ?? null,
  }));
  return entryChanges(snapshot, steps);
}

/** From the branch's last commit at a moment to its last commit now. */
export async function differenceSince(loaded: JournalContext, at: string): Promise<Difference> {
  const { head } = loaded.snapshot;
  const commits = new Map((await loadCommits(loaded)).map((commit) => [commit.id, commit]));
  let then = commits.get(head ?? '');
  while (then && then.time * 1000 > Date.parse(at)) then = commits.get(then.parent ?? '');
  return { commit: then?.id ?? null, ...(await changesBetween(loaded.snapshot, then?.id ?? null, head)) };
}
