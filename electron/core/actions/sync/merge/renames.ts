import { matchBest } from '#shared/collections';
import { overlap } from '#shared/diff/similarity';
import { isWriteOnce } from '#shared/format/paths';
import { baseName } from '#shared/markdown/file-kinds';
import type { ListedCommit } from '#core/storage/git/commit-stream';
import type { ObjectStore } from '#core/storage/git/objects';
import type { TreeItem } from '#core/storage/git/trees';
import { type Differences, textOf } from './versions';

/** Old path to new. */
export type Renames = ReadonlyMap<string, string>;

/** The share of lines that two texts must have in common, as in git. */
const ALIKE = 0.5;

async function readLines(objects: ObjectStore, version: TreeItem): Promise<Set<string>> {
  const lines = (await textOf(objects, version))?.split('\n') ?? [];
  return new Set(lines.map((line) => line.trim()).filter(Boolean));
}

/** Where one side moved each file that the other side also changed. */
export async function findRenames(
  objects: ObjectStore,
  side: Differences,
  other: Pick<Differences, 'has'>,
): Promise<Map<string, string>> {
  const gone = [...side].filter(([file, { after }]) => !after && other.has(file) && !isWriteOnce(file));
  const added = [...side].filter(([file, { before }]) => !before && !isWriteOnce(file));
  if (gone.length === 0) return new Map();

  const fresh = [];
  for (const [to, { after }] of added) fresh.push({ to, id: after!.id, lines: await readLines(objects, after!) });
  const pairs = [];
  for (const [from, { before }] of gone) {
    const old = await readLines(objects, before!);
    for (const { to, id, lines } of fresh) {
      const score = id === before!.id ? 2 : overlap(old, lines);
      if (score >= ALIKE) pairs.push({ from, to, score: score + (baseName(from) === baseName(to) ? 0.1 : 0) });
    }
  }
  return matchBest(pairs);
}

/** Also goes through the side's commits, oldest first: a file that was renamed and then rewritten is unlike its old self. */
export async function followRenames(
  objects: ObjectStore,
  side: Differences,
  other: Differences,
  listCommits: () => Promise<readonly ListedCommit[]>,
): Promise<Renames> {
  const renames = await findRenames(objects, side, other);
  const lost = [...side].filter(([file, { after }]) => !after && other.has(file) && !renames.has(file));
  // Earlier names stay, since two of the side's own branches may each have renamed the file.
  const origins = new Map(lost.map(([file]) => [file, file]));
  for (const { files } of lost.length > 0 ? await listCommits() : [])
    for (const [from, to] of await findRenames(objects, new Map(files.map((own) => [own.path, own])), origins))
      origins.set(to, origins.get(from)!);
  const taken = new Set(renames.values());
  for (const [to, from] of origins)
    if (side.get(to)?.before === null && side.get(to)!.after && !taken.has(to)) renames.set(from, to);
  return renames;
}
