import { unique } from '#shared/collections';
import { isWriteOnce } from '#shared/format/paths';
import { isAncestor, type ListedCommit } from '#core/storage/git/commit-stream';
import { composeMessage, readCommit, trailerOf } from '#core/storage/git/commits';
import { makeCommit } from '#core/storage/git/make-commit';
import type { Repository } from '#core/storage/git/repository';
import { updateTree } from '#core/storage/git/trees';
import type { Snapshot } from '#core/storage/memory/snapshot';
import { MACHINE_TRAILER } from '../machines';

/** The parent that already has this tree and all the other parents, so that the commit would add nothing. */
async function equalParent(repository: Repository, tree: string, parents: readonly string[]): Promise<string | null> {
  for (const parent of parents) {
    if ((await readCommit(repository.objects, parent)).tree !== tree) continue;
    const reached = await Promise.all(parents.map((other) => isAncestor(repository, other, parent)));
    if (reached.every(Boolean)) return parent;
  }
  return null;
}

/** Coppice's message for a commit is the summary of its event, so it goes when the event does. */
function messageWithout({ message, files }: ListedCommit, left: ReadonlySet<string>): string {
  const machine = trailerOf(message, MACHINE_TRAILER);
  const losesEvent = files.some(({ path }) => isWriteOnce(path) && left.has(path));
  return machine && losesEvent ? composeMessage('Record changes', { [MACHINE_TRAILER]: machine }) : message;
}

/** Writes the commits again, parents first, without some files, and drops those left empty. Gives the last one's new id. */
export async function leaveOut(
  { memory, requirements }: Snapshot,
  commits: readonly ListedCommit[],
  files: ReadonlySet<string>,
): Promise<string> {
  const removals = [...files].map((file) => [memory.prefix + file, null] as const);
  const rebuilt = new Map<string, string>();
  const newId = (id: string) => rebuilt.get(id) ?? id;
  for (const commit of commits) {
    const tree = await updateTree(memory.objects, commit.tree, removals);
    const parents = unique(commit.parents.map(newId));
    if (tree === commit.tree && parents.join() === commit.parents.join()) continue;
    const draft = { tree, parents, message: messageWithout(commit, files), author: commit.author };
    rebuilt.set(
      commit.id,
      (await equalParent(memory, tree, parents)) ?? (await makeCommit(memory, { ...requirements, hooks: [] }, draft)),
    );
  }
  return newId(commits.at(-1)!.id);
}
