import { isRecordFolder } from '#shared/format/paths';
import { type Codec, storedIndex } from '#core/base/cache';
import { memoryTree } from '#core/storage/git/repository';
import { diffTrees, MODE, type TreeItem } from '#core/storage/git/trees';
import { isContained } from '#core/storage/git/working-files';
import type { Memory } from './open';

interface Listing {
  readonly tree: string | null;
  readonly items: ReadonlyMap<string, TreeItem>;
}

const EMPTY: Listing = { tree: null, items: new Map() };

const codec: Codec<Listing> = {
  encode: ({ tree, items }) => JSON.stringify([tree, [...items]]),
  decode(bytes) {
    const [tree, items] = JSON.parse(bytes.toString());
    return { tree, items: new Map(items) };
  },
};

async function listFrom({ objects }: Memory, known: Listing, tree: string | null): Promise<Listing> {
  const items = new Map(known.items);
  for (const { path, after } of await diffTrees(objects, known.tree, tree, (folder) => !isRecordFolder(folder))) {
    if (after && after.mode !== MODE.submodule && isContained(path)) items.set(path, after);
    else items.delete(path);
  }
  return { tree, items };
}

/** The memory's files in a commit, less ledger, proposals and crystals. Only folders that changed since the last listing are read. */
export async function committedAt(memory: Memory, head: string | null): Promise<Listing['items']> {
  const index = storedIndex(memory, 'committed', codec);
  const tree = await memoryTree(memory, head);
  const known = index.get() ?? EMPTY;
  if (tree === known.tree) return known.items;
  // The trees of the last listing are gone if history was rewritten, or the memory was cloned afresh.
  const listing = await listFrom(memory, known, tree).catch(() => listFrom(memory, EMPTY, tree));
  index.put(listing);
  return listing.items;
}
