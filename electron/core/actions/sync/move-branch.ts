import { isOn } from '#core/storage/git/config';
import { checkOut, convertingAfter, storeContent } from '#core/storage/git/conversion';
import type { Converting } from '#core/storage/git/filters';
import type { GitRequirements } from '#core/storage/git/requirements';
import { publish, type WorkingUpdate } from '#core/storage/git/publish';
import { memoryTree, type Repository } from '#core/storage/git/repository';
import { MODE, type TreeChange, type TreeItem } from '#core/storage/git/trees';
import { type Content, readWorking } from '#core/storage/git/working-files';
import { asWritten, isObstructed, modeToStore, planCheckout } from './checkout';
import { clearObjects } from './clear-objects';
import { mergeFiles } from './merge/files';
import { type Differences, differences, sameVersion } from './merge/versions';
import { withOutside } from './outside/incoming';
import { refuseCollisions, refuseBadPaths, refuseUnholdable } from './refusals';

/** Merges three ways (old commit, working files, new commit), so that only local edits are left uncommitted. */
async function updatesFor(source: Converting, target: Converting, incoming: Differences): Promise<WorkingUpdate[]> {
  const { memory: repository, requirements } = source;
  const objects = clearObjects(repository.objects);
  const leaving = new Set([...incoming.values()].filter(({ after }) => !after).map((change) => change.path));
  const leavingInAnyCase = new Set(
    isOn(requirements.config, 'core.ignorecase') ? [...leaving].map((file) => file.toLowerCase()) : [],
  );

  async function itemOf(file: string, content: Content, committed: TreeItem | null): Promise<TreeItem> {
    const mode = modeToStore(requirements.config, content, committed);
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
    const after = item && item.mode !== MODE.submodule ? asWritten(requirements.config, await read(item)) : null;
    const isCommitted = before !== null && objects.idOf(before.bytes) === incoming.get(file)!.before?.id;
    if (before || after) updates.push({ path: file, before, after, isCommitted });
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
  refuseUnholdable(repository, requirements.config, incoming);
  const source = { memory: repository, requirements };
  const target = await convertingAfter(source, incoming.values());
  const own = await planCheckout(repository, incoming, (present) => updatesFor(source, target, present));
  await publish(repository, { ...move, ...(await withOutside(repository, move, own)) });
}
