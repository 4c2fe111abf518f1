import { compareText, groupBy } from '#shared/collections';
import { CoppiceError } from '#shared/errors';
import type { ObjectStore } from './objects';

export const MODE = {
  file: '100644',
  executable: '100755',
  link: '120000',
  submodule: '160000',
  tree: '40000',
} as const;

export interface TreeItem {
  readonly id: string;
  readonly mode: string;
}

/** Neither a link nor a submodule. */
export const isRegular = ({ mode }: Pick<TreeItem, 'mode'>) => mode !== MODE.link && mode !== MODE.submodule;

/** Names to items. Null reads as the empty tree. */
export async function readTree(objects: ObjectStore, id: string | null): Promise<Map<string, TreeItem>> {
  const items = new Map<string, TreeItem>();
  const raw = id ? await objects.read(id) : Buffer.alloc(0);
  const idBytes = (id?.length ?? 0) / 2;
  for (let at = 0; at < raw.length;) {
    const space = raw.indexOf(32, at);
    const end = raw.indexOf(0, space);
    if (space < 0 || end < 0) break;
    const mode = raw.toString('latin1', raw[at] === 48 ? at + 1 : at, space);
    items.set(raw.toString('utf8', space + 1, end), { mode, id: raw.toString('hex', end + 1, end + 1 + idBytes) });
    at = end + 1 + idBytes;
  }
  return items;
}

const treeIn = (item: TreeItem | null | undefined) => (item?.mode === MODE.tree ? item.id : null);
const fileIn = (item: TreeItem | undefined) => (item && item.mode !== MODE.tree ? item : null);

/** The file or folder at a path below a tree. */
export async function itemAt(objects: ObjectStore, tree: string | null, path: string): Promise<TreeItem | null> {
  let item: TreeItem | null = tree ? { id: tree, mode: MODE.tree } : null;
  for (const name of path.split('/').filter(Boolean)) item = (await readTree(objects, treeIn(item))).get(name) ?? null;
  return item;
}

export async function treeAt(objects: ObjectStore, tree: string | null, path: string): Promise<string | null> {
  return treeIn(await itemAt(objects, tree, path));
}

export interface TreeChange {
  readonly path: string;
  readonly before: TreeItem | null;
  readonly after: TreeItem | null;
}

/** The files that differ. Folders for which `enters` says no are left out unread. */
export async function diffTrees(
  objects: ObjectStore,
  from: string | null,
  to: string | null,
  enters: (folder: string) => boolean = () => true,
): Promise<TreeChange[]> {
  const changes: TreeChange[] = [];
  async function compare(old: string | null, next: string | null, folder: string): Promise<void> {
    const [left, right] = await Promise.all([readTree(objects, old), readTree(objects, next)]);
    const below: Promise<void>[] = [];
    for (const name of new Set([...left.keys(), ...right.keys()])) {
      const [was, is] = [left.get(name), right.get(name)];
      if (was?.id === is?.id && was?.mode === is?.mode) continue;
      const path = folder + name;
      if (fileIn(was) || fileIn(is)) changes.push({ path, before: fileIn(was), after: fileIn(is) });
      if ((treeIn(was) || treeIn(is)) && enters(path)) below.push(compare(treeIn(was), treeIn(is), `${path}/`));
    }
    await Promise.all(below);
  }
  if (from !== to) await compare(from, to, '');
  return changes.sort((left, right) => (left.path < right.path ? -1 : 1));
}

export async function listTree(
  objects: ObjectStore,
  tree: string | null,
  enters?: (folder: string) => boolean,
): Promise<Map<string, TreeItem>> {
  return new Map((await diffTrees(objects, null, tree, enters)).map(({ path, after }) => [path, after!]));
}

function serialise(items: ReadonlyMap<string, TreeItem>): Buffer {
  const rows = [...items].map(([name, item]) => {
    // Decoding has lost the bytes of such a name, so writing the tree again would rename the file.
    if (name.includes('\uFFFD'))
      throw new CoppiceError(
        'unsupported-repository',
        `The name of "${name}" is not UTF-8.`,
        'Rename it with git, then try again.',
      );
    // One character a byte, so that strings sort as git sorts.
    const bytes = /^[ -~]*$/.test(name) ? name : Buffer.from(name).toString('latin1');
    return { opening: `${item.mode} ${bytes}\0`, id: item.id, order: item.mode === MODE.tree ? `${bytes}/` : bytes };
  });
  const raw = Buffer.allocUnsafe(rows.reduce((size, { opening, id }) => size + opening.length + id.length / 2, 0));
  let at = 0;
  for (const { opening, id } of rows.sort((left, right) => compareText(left.order, right.order))) {
    at += raw.write(opening, at, 'latin1');
    at += raw.write(id, at, 'hex');
  }
  return raw.subarray(0, at);
}

type Update = readonly [path: string, item: TreeItem | null];

async function rebuild(objects: ObjectStore, tree: string | null, updates: readonly Update[]): Promise<string | null> {
  const items = await readTree(objects, tree);
  for (const [name, own] of groupBy(updates, ([path]) => path.split('/', 1)[0]!)) {
    const below = own.flatMap(([path, item]): Update[] => (path === name ? [] : [[path.slice(name.length + 1), item]]));
    const folder = below.length ? await rebuild(objects, treeIn(items.get(name)), below) : null;
    const direct = own.find(([path]) => path === name);
    const item = folder ? { id: folder, mode: MODE.tree } : direct ? direct[1] : fileIn(items.get(name));
    if (item) items.set(name, item);
    else items.delete(name);
  }
  return items.size ? objects.write('tree', serialise(items)) : null;
}

/** Writes the tree that has these paths set or, for null, removed. It never reads the index. */
export async function updateTree(
  objects: ObjectStore,
  tree: string | null,
  updates: Iterable<Update>,
): Promise<string> {
  return (await rebuild(objects, tree, [...updates])) ?? objects.write('tree', Buffer.alloc(0));
}
