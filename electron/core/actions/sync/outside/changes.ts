import { readCommit } from '#core/storage/git/commits';
import type { Repository } from '#core/storage/git/repository';
import { diffTrees } from '#core/storage/git/trees';
import type { Differences } from '../merge/versions';

/*
 * A memory may be a sub-folder of a larger repository, such as someone's dotfiles. Everything else in Coppice sees only
 * that sub-folder. But a branch moves as a whole, so this folder deals with the rest, by paths from the repository's root.
 */

export async function rootTree({ objects }: Repository, commit: string | null): Promise<string | null> {
  return commit && (await readCommit(objects, commit)).tree;
}

/** The files outside the memory that differ between two trees of the whole repository. */
export async function diffOutside(
  { objects, prefix }: Repository,
  from: string | null,
  to: string | null,
): Promise<Differences> {
  const changes = await diffTrees(objects, from, to, (folder) => `${folder}/` !== prefix);
  return new Map(changes.map((change) => [change.path, change]));
}
