import fs from 'node:fs';
import path from 'node:path';
import { unlessMissing } from '#core/base/disk';
import { blobId } from '#core/storage/git/blob-id';
import { isOn } from '#core/storage/git/config';
import { checkoutBytes, type GitRequirements, storeFile } from '#core/storage/git/requirements';
import { publish, type WorkingUpdate } from '#core/storage/git/publish';
import { memoryTree, type Repository } from '#core/storage/git/repository';
import { MODE, type TreeChange, type TreeItem } from '#core/storage/git/trees';
import { type Content, readWorking } from '#core/storage/git/working-files';
import { draftObjects } from './merge/draft-objects';
import { mergeFiles } from './merge/files';
import { type Differences, differences, isRegular, sameVersion } from './merge/versions';
import { refuseCollisions, refuseBadPaths } from './refusals';

/** Whether something that is staying stands where the file, or one of its folders, has to go. */
function isObstructed(folder: string, file: string, leaving: ReadonlySet<string>): boolean {
  const statOf = (name: string) => unlessMissing(() => fs.lstatSync(path.join(folder, name)));
  const stays = (name: string): boolean => {
    if (!statOf(name)?.isDirectory()) return !leaving.has(name);
    const inside = fs.readdirSync(path.join(folder, name));
    return inside.length === 0 || inside.some((child) => stays(`${name}/${child}`));
  };
  for (let above = path.posix.dirname(file); above !== '.'; above = path.posix.dirname(above)) {
    if (statOf(above)?.isDirectory() === false && stays(above)) return true;
  }
  return statOf(file)?.isDirectory() === true && stays(file);
}

/** Merges three ways (old commit, working files, new commit), so that only local edits are left uncommitted. */
async function updatesFor(
  repository: Repository,
  requirements: GitRequirements,
  incoming: Differences,
): Promise<WorkingUpdate[]> {
  const objects = draftObjects(repository.objects);
  const drafting = { ...repository, objects };
  const leaving = new Set([...incoming.values()].filter(({ after }) => !after).map((change) => change.path));
  const leavingInAnyCase = new Set(
    isOn(requirements.config, 'core.ignorecase') ? [...leaving].map((file) => file.toLowerCase()) : [],
  );
  const trustsModes = requirements.config.get('core.filemode') !== 'false';

  async function itemOf(file: string, content: Content, committed: TreeItem | null): Promise<TreeItem> {
    const mode = !trustsModes && committed && content.mode !== MODE.link ? committed.mode : content.mode;
    if (blobId(content.bytes) === committed?.id) return { mode, id: committed.id };
    return { mode, id: await storeFile(drafting, requirements, file, content.bytes) };
  }

  const onDisk = new Map<string, Content | null>();
  const edited = new Map<string, TreeChange>();
  for (const [file, { before }] of incoming) {
    // Where case does not count, a file that changes only its name's case is found under both names.
    const content = !before && leavingInAnyCase.has(file.toLowerCase()) ? null : readWorking(repository.folder, file);
    const after = before?.mode === MODE.submodule ? before : content && (await itemOf(file, content, before));
    onDisk.set(file, content);
    if (!sameVersion(before, after)) edited.set(file, { path: file, before, after });
  }

  const colliding: string[] = [];
  const edits = await mergeFiles(objects, edited, incoming, ({ file }) => void colliding.push(file));
  for (const [file, item] of edits) {
    if (!onDisk.has(file) || (item && item.mode !== MODE.submodule && isObstructed(repository.folder, file, leaving)))
      colliding.push(file);
  }
  refuseCollisions(colliding);

  // Git's filters can only read what git holds.
  if (requirements.converts) await objects.save();
  const updates: WorkingUpdate[] = [];
  for (const [file, item] of edits) {
    const before = onDisk.get(file)!;
    const bytes =
      item &&
      item.mode !== MODE.submodule &&
      (await (isRegular(item) ? checkoutBytes(drafting, requirements, file, item.id) : objects.read(item.id)));
    const isCommitted = before !== null && blobId(before.bytes) === incoming.get(file)!.before?.id;
    if (before || bytes)
      updates.push({ path: file, before, after: bytes ? { bytes, mode: item.mode } : null, isCommitted });
  }
  return updates;
}

/** Takes the branch, the index and the files to a commit, keeping uncommitted edits. Call it as the writer. */
export async function moveBranch(
  repository: Repository,
  requirements: GitRequirements,
  move: { readonly from: string | null; readonly to: string; readonly reason: string },
): Promise<void> {
  const incoming = await differences(
    repository.objects,
    await memoryTree(repository, move.from),
    await memoryTree(repository, move.to),
  );
  refuseBadPaths(incoming);
  const working = await updatesFor(repository, requirements, incoming);
  const written = new Map(working.map(({ path: file, after }) => [file, after && blobId(after.bytes)]));
  const index = [...incoming].map(([file, { after }]) => ({
    path: file,
    item: after,
    isFresh: written.get(file) === after?.id,
  }));
  await publish(repository, { ...move, index, working });
}
