import { isMarkdown } from '#shared/markdown/file-kinds';
import { MAX_TEXT_BYTES } from '#core/base/decode';
import { type Commit, readCommit } from '#core/storage/git/commits';
import type { ObjectStore } from '#core/storage/git/objects';
import { diffTrees, MODE, type TreeChange, type TreeItem, treeAt } from '#core/storage/git/trees';
import { shallowCommits } from '#core/storage/git/git-folder';
import { hunksBetween } from './hunks';
import { type FilePatch, type PatchStream, UNINDEXED } from './patch';

const BATCH = 25;
const REMEMBERED_BYTES = 32_000_000;

/** One commit's new trees and blobs are the next one's old, and unpacking them is most of the work. */
function remembering(objects: ObjectStore): ObjectStore {
  const recent = new Map<string, Buffer>();
  let size = 0;
  return {
    ...objects,
    async read(id) {
      const content = recent.get(id) ?? (await objects.read(id));
      if (!recent.delete(id)) size += content.length;
      recent.set(id, content);
      for (const [oldest, { length }] of recent) {
        if (size <= REMEMBERED_BYTES) break;
        recent.delete(oldest);
        size -= length;
      }
      return content;
    },
  };
}

/** Like git, it sees no lines in what looks binary or is too large to have entries. */
export const textForHistory = (bytes: Buffer) =>
  bytes.length > MAX_TEXT_BYTES || bytes.subarray(0, 8000).includes(0) ? '' : bytes.toString();

export function filePatch(path: string, before: string | null, after: string | null): FilePatch {
  const change = before === null ? 'added' : after === null ? 'deleted' : 'modified';
  return { path, change, hunks: hunksBetween(before ?? '', after ?? '') };
}

async function readPatch(objects: ObjectStore, { path, before, after }: TreeChange): Promise<FilePatch> {
  const textOf = async (item: TreeItem | null) =>
    item && (isMarkdown(path) && item.mode !== MODE.submodule ? textForHistory(await objects.read(item.id)) : '');
  return filePatch(path, await textOf(before), await textOf(after));
}

/** Reads commits, trees and blobs one by one, for a machine without git. */
export const libraryPatches: PatchStream = async function* (memory, { head, known }, signal) {
  const shallow = new Set(shallowCommits(memory));
  const ordered: Commit[] = [];
  const entered = new Set<string>();
  for (const stack: (string | Commit)[] = [head]; stack.length > 0;) {
    const top = stack.pop()!;
    if (typeof top !== 'string') ordered.push(top);
    else if (!known.has(top) && !entered.has(top)) {
      signal.throwIfAborted();
      if (entered.add(top).size % 200 === 0) yield { commits: [] };
      const commit = await readCommit(memory.objects, top);
      const parents = shallow.has(top) ? [] : commit.parents;
      stack.push({ ...commit, parents }, ...[...parents].reverse());
    }
  }

  const objects = remembering(memory.objects);
  const roots = new Map(ordered.map(({ id, tree }) => [id, tree]));
  const treeOf = async (id: string | undefined) =>
    id ? treeAt(objects, roots.get(id) ?? (await readCommit(objects, id)).tree, memory.prefix) : null;
  for (let start = 0; start < ordered.length; start += BATCH) {
    const commits = [];
    for (const { id, parents, author, message } of ordered.slice(start, start + BATCH)) {
      signal.throwIfAborted();
      const changes = await diffTrees(
        objects,
        await treeOf(parents[0]),
        await treeOf(id),
        (folder) => !UNINDEXED.includes(folder),
      );
      const files: FilePatch[] = [];
      for (const change of changes) files.push(await readPatch(objects, change));
      commits.push({ oid: id, parents, time: author.time, author: author.name, message: message.trim(), files });
    }
    yield { commits, total: ordered.length };
  }
};
