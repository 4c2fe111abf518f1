import { unique } from '#shared/collections';
import { countCommits, listCommits } from '#core/storage/git/commit-stream';
import type { Commit } from '#core/storage/git/commits';
import { memoryTree, type Repository } from '#core/storage/git/repository';
import { updateTree } from '#core/storage/git/trees';
import { mergeFiles } from './files';
import type { Ask } from './question';
import { differences } from './versions';

/** The newest commits that both sides have, given all the commits that only one side has. */
export async function mergeBases(repository: Repository, oneSide: readonly Commit[]): Promise<string[]> {
  const own = new Set(oneSide.map(({ id }) => id));
  const shared = unique(oneSide.flatMap(({ parents }) => parents)).filter((id) => !own.has(id));
  if (shared.length < 2) return shared;
  const bases = [];
  for (const id of shared) {
    const others = shared.filter((other) => other !== id);
    if ((await countCommits(repository, id, others)) > 0) bases.push(id);
  }
  return bases;
}

/** Where two bases collide the older text stays, so that sides which settled it differently collide again. */
const keepOld: Ask = ({ kind, base }) =>
  kind === 'entry' || kind === 'text' ? { take: 'own', text: base ?? '' } : undefined;

/** The memory as the bases have it; several are merged into one, as git does. Null for unrelated histories. */
export async function baseTree(repository: Repository, bases: readonly string[]): Promise<string | null> {
  const { objects } = repository;
  let tree = await memoryTree(repository, bases[0] ?? null);
  for (const [index, next] of bases.slice(1).entries()) {
    const onlyNext = await listCommits(repository, [next], bases.slice(0, index + 1));
    const older = await baseTree(repository, await mergeBases(repository, onlyNext));
    const [mine, theirs] = [
      await differences(objects, older, tree),
      await differences(objects, older, await memoryTree(repository, next)),
    ];
    tree = await updateTree(objects, tree, await mergeFiles(objects, mine, theirs, keepOld));
  }
  return tree;
}
