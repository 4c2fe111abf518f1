import fs from 'node:fs';
import path from 'node:path';
import { isUnder, OWN_FOLDER } from '#shared/format/paths';
import { unlessMissing } from '#core/base/disk';
import { isOn } from '#core/storage/git/config';
import { checkOut, convertingAfter, storeContent } from '#core/storage/git/conversion';
import type { Converting } from '#core/storage/git/filters';
import { findUnwatched } from '#core/storage/git/index-file';
import type { GitRequirements } from '#core/storage/git/requirements';
import { findLeftOut } from '#core/storage/git/sparse';
import { publish, type WorkingUpdate } from '#core/storage/git/publish';
import { memoryTree, type Repository } from '#core/storage/git/repository';
import { MODE, type TreeChange, type TreeItem } from '#core/storage/git/trees';
import { type Content, readWorking } from '#core/storage/git/working-files';
import { clearObjects } from './clear-objects';
import { mergeFiles } from './merge/files';
import { type Differences, differences, sameVersion } from './merge/versions';
import { refuseCollisions, refuseBadPaths, refuseUnholdable } from './refusals';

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
async function updatesFor(source: Converting, target: Converting, incoming: Differences): Promise<WorkingUpdate[]> {
  const { memory: repository, requirements } = source;
  const objects = clearObjects(repository.objects);
  const leaving = new Set([...incoming.values()].filter(({ after }) => !after).map((change) => change.path));
  const leavingInAnyCase = new Set(
    isOn(requirements.config, 'core.ignorecase') ? [...leaving].map((file) => file.toLowerCase()) : [],
  );
  const trustsModes = isOn(requirements.config, 'core.filemode', true);
  // Where links cannot be made, git writes a plain file that holds the link's target.
  const makesLinks = isOn(requirements.config, 'core.symlinks', true);

  async function itemOf(file: string, content: Content, committed: TreeItem | null): Promise<TreeItem> {
    const standsForLink = !makesLinks && committed?.mode === MODE.link;
    const mode =
      committed && (standsForLink || (!trustsModes && content.mode !== MODE.link)) ? committed.mode : content.mode;
    if (objects.idOf(content.bytes) === committed?.id) return { mode, id: committed.id };
    // Git can only convert what it holds. Otherwise an edit that waits for review is not written into the repository.
    if (requirements.converts) return storeContent(source, file, { bytes: content.bytes, mode });
    return { mode, id: await objects.write('blob', content.bytes) };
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

  for (const [rules, changes, side] of [
    [source, incoming, 'before'],
    [source, edited, 'after'],
    [target, incoming, 'after'],
  ] as const)
    await objects.learn(
      rules,
      [...changes].map(([file, change]) => [file, change[side]]),
    );
  const colliding: string[] = [];
  const edits = await mergeFiles(objects, edited, incoming, ({ file }) => void colliding.push(file));
  for (const [file, item] of edits) {
    if (!onDisk.has(file) || (item && item.mode !== MODE.submodule && isObstructed(repository.folder, file, leaving)))
      colliding.push(file);
  }
  refuseCollisions(colliding);

  const converts = requirements.converts || target.requirements.converts;
  const updates: WorkingUpdate[] = [];
  for (const [file, item] of converts ? await objects.store(target, edits) : edits) {
    const before = onDisk.get(file)!;
    const read = async (own: TreeItem) =>
      converts ? checkOut(target, file, own) : { ...own, bytes: await objects.read(own.id) };
    const wanted = item && item.mode !== MODE.submodule ? await read(item) : null;
    const after = wanted?.mode === MODE.link && !makesLinks ? { ...wanted, mode: MODE.file } : wanted;
    const isCommitted = before !== null && objects.idOf(before.bytes) === incoming.get(file)!.before?.id;
    if (before || after) updates.push({ path: file, before, after, isCommitted });
  }
  return updates;
}

/** The changed files that stay off the disk: those that git has left out, and new ones that it would. */
async function findNotCheckedOut(repository: Repository, incoming: Differences): Promise<Set<string>> {
  const missing = [...incoming.values()].filter(({ path: file }) => !fs.existsSync(path.join(repository.folder, file)));
  const known = missing.flatMap(({ path: file, before }) => (before ? file : []));
  // The ledger is read from the disk.
  const fresh = missing.flatMap(({ path: file, before, after }) =>
    !before && after && !isUnder(file, OWN_FOLDER) ? [[file, after] as const] : [],
  );
  return new Set([...(await findUnwatched(repository, known)), ...(await findLeftOut(repository, new Map(fresh)))]);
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
  refuseUnholdable(repository, requirements.config, incoming);
  const source = { memory: repository, requirements };
  const leftOut = await findNotCheckedOut(repository, incoming);
  const present = new Map([...incoming].filter(([file]) => !leftOut.has(file)));
  const working = await updatesFor(source, await convertingAfter(source, incoming.values()), present);
  const written = new Map(
    working.map(({ path: file, after }) => [file, after && repository.objects.idOf(after.bytes)]),
  );
  const index = [...incoming].map(([file, { after }]) => ({
    path: file,
    item: after,
    isFresh: written.get(file) === after?.id,
    isLeftOut: leftOut.has(file),
  }));
  await publish(repository, { ...move, index, working });
}
