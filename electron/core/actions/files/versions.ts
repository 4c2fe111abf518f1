import { CoppiceError } from '#shared/errors';
import type { FileVersions } from '#shared/contract/review';
import { maskSecrets } from '#shared/safety/secrets';
import { readCommit } from '#core/storage/git/commits';
import { checkOutPast } from '#core/storage/git/conversion';
import { memoryTree } from '#core/storage/git/repository';
import { itemAt, MODE } from '#core/storage/git/trees';
import type { Content } from '#core/storage/git/working-files';
import { textFault } from '#core/base/decode';
import type { Snapshot } from '#core/storage/memory/snapshot';

async function requireCommit({ memory }: Snapshot, commit: string): Promise<void> {
  if (!(await memory.objects.find(commit)))
    throw new CoppiceError('not-found', `This memory has no commit ${commit.slice(0, 7)}.`);
}

export async function contentAt(snapshot: Snapshot, commit: string, file: string): Promise<Content | null> {
  const { memory } = snapshot;
  await requireCommit(snapshot, commit);
  const item = await itemAt(memory.objects, await memoryTree(memory, commit), file);
  if (!item || item.mode === MODE.tree || item.mode === MODE.submodule) return null;
  return checkOutPast(snapshot, file, item);
}

async function shown(content: Content | null): Promise<string | null> {
  if (!content) return null;
  const fault = textFault(content.bytes);
  return fault ? `(${content.bytes.length} bytes; the file ${fault})` : maskSecrets(content.bytes.toString());
}

/** The file in a commit and in its first parent, where it was called `from`. */
export async function versionsIn(snapshot: Snapshot, commit: string, file: string, from = file): Promise<FileVersions> {
  const after = await contentAt(snapshot, commit, file);
  const [parent] = (await readCommit(snapshot.memory.objects, commit)).parents;
  // A shallow clone lacks the parent of its oldest commit.
  const before =
    parent && (await snapshot.memory.objects.find(parent)) ? await contentAt(snapshot, parent, from) : null;
  return { file, before: await shown(before), after: await shown(after) };
}
