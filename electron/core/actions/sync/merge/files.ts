import path from 'node:path/posix';
import { isWriteOnce } from '#shared/format/paths';
import type { ObjectStore } from '#core/storage/git/objects';
import { isRegular, type TreeItem } from '#core/storage/git/trees';
import { mergeContents, type Sides } from './contents';
import { type Ask, whatHappened } from './question';
import { findRenames, type Renames } from './renames';
import { describeVersion, type Differences, sameVersion, textOf } from './versions';

/** What to change in my tree. Null removes a file. */
export type Edits = Map<string, TreeItem | null>;

interface Merge {
  readonly objects: ObjectStore;
  readonly ask: Ask;
  readonly edits: Edits;
}

/** A name for a version that has to give up its own. */
function nameBeside(file: string, { id }: TreeItem): string {
  const { dir, name, ext } = path.parse(file);
  return path.join(dir, `${name} (${id.slice(0, 7)})${ext}`);
}

async function chooseWhole({ objects, ask, edits }: Merge, file: string, sides: Sides<TreeItem | null>) {
  const show = async (version: TreeItem | null) =>
    (await textOf(objects, version)) ?? describeVersion(objects, version);
  const { mine, theirs } = sides;
  const answer = ask({
    kind: 'file',
    file,
    why: whatHappened(sides, 'file'),
    base: await show(sides.base),
    mine: await show(mine),
    theirs: await show(theirs),
    takes: mine && theirs && !isWriteOnce(file) ? ['mine', 'theirs', 'both'] : ['mine', 'theirs'],
  });
  if (answer?.take === 'both') edits.set(nameBeside(file, theirs!), theirs);
  return answer?.take === 'theirs' ? theirs : mine;
}

async function mergeFile(merge: Merge, file: string, sides: Sides<TreeItem | null>): Promise<TreeItem | null> {
  const { base, mine, theirs } = sides;
  if (sameVersion(mine, theirs) || sameVersion(base, theirs)) return mine;
  if (sameVersion(base, mine)) return theirs;
  if (!mine || !theirs || !isRegular(mine) || !isRegular(theirs)) return chooseWhole(merge, file, sides);
  const mode = mine.mode === base?.mode ? theirs.mode : mine.mode;
  if (mine.id === theirs.id || base?.id === theirs.id) return { id: mine.id, mode };
  if (base?.id === mine.id) return { id: theirs.id, mode };
  const { read, write } = merge.objects;
  const bytes = {
    base: base && isRegular(base) ? await read(base.id) : null,
    mine: await read(mine.id),
    theirs: await read(theirs.id),
  };
  const merged = mergeContents(file, bytes, merge.ask);
  return merged ? { id: await write('blob', merged), mode } : chooseWhole(merge, file, sides);
}

function chooseName(ask: Ask, base: string, mine: string, theirs: string): string {
  if (mine === theirs || theirs === base) return mine;
  if (mine === base) return theirs;
  const why = 'This file was given a different name on each side.';
  return ask({ kind: 'file', file: base, why, base, mine, theirs, takes: ['mine', 'theirs'] })?.take === 'theirs'
    ? theirs
    : mine;
}

/** Where one side has a file and the other a folder of the same name, the file steps aside, so nothing is lost. */
function makeRoomForFolders(edits: Edits, mine: Differences): void {
  const merged = new Map([...[...mine].map(([file, { after }]) => [file, after] as const), ...edits]);
  for (const [file, version] of merged) {
    if (!version) continue;
    for (let folder = path.dirname(file); folder !== '.'; folder = path.dirname(folder)) {
      const inTheWay = merged.get(folder);
      if (inTheWay) edits.set(folder, null).set(nameBeside(folder, inTheWay), inTheWay);
    }
  }
}

/** Merges what two sides changed since a common tree. It reads and writes objects, and no working file. */
export async function mergeFiles(
  objects: ObjectStore,
  mine: Differences,
  theirs: Differences,
  ask: Ask,
  renames?: readonly [mine: Renames, theirs: Renames],
): Promise<Edits> {
  const merge = { objects, ask, edits: new Map() as Edits };
  const myRenames = new Map(renames?.[0] ?? (await findRenames(objects, mine, theirs)));
  const theirRenames = new Map(renames?.[1] ?? (await findRenames(objects, theirs, mine)));
  // A name that the other side gave to some other file is merged as that file.
  for (const [from, to] of myRenames) if (theirs.has(to) && theirRenames.get(from) !== to) myRenames.delete(from);
  for (const [from, to] of theirRenames) if (mine.has(to) && myRenames.get(from) !== to) theirRenames.delete(from);
  const arrivedByRename = new Set(theirRenames.values());

  for (const [file, { before: base }] of theirs) {
    if (arrivedByRename.has(file)) continue;
    const [myName, theirName] = [myRenames.get(file) ?? file, theirRenames.get(file) ?? file];
    const sides = {
      base,
      mine: mine.has(myName) ? mine.get(myName)!.after : base,
      theirs: theirs.get(theirName)!.after,
    };
    const name = chooseName(ask, file, myName, theirName);
    const merged = await mergeFile(merge, name, sides);
    if (name !== myName && sides.mine) merge.edits.set(myName, null);
    if (!sameVersion(merged, name === myName ? sides.mine : null)) merge.edits.set(name, merged);
  }
  makeRoomForFolders(merge.edits, mine);
  return merge.edits;
}
