import type { RetiredBy } from '#shared/format/event';
import { listCommits, type ListedCommit } from '#core/storage/git/commit-stream';
import { memoryTree, type Repository } from '#core/storage/git/repository';
import { updateTree } from '#core/storage/git/trees';
import { eventsAdded } from '../events';
import { refuseBadPaths } from '../refusals';
import { baseTree, mergeBases } from './bases';
import { keepOneOfCrossed } from './crossed-retirements';
import { type Edits, mergeFiles } from './files';
import { knowingPrunes } from './known-prunes';
import { keepPruned } from './moved-entries';
import type { Ask } from './question';
import { followRenames } from './renames';
import { sharedApprovals } from './shared-approvals';
import { type Differences, differences } from './versions';

export interface Divergence {
  readonly head: string | null;
  readonly tip: string;
  /** The commits that `tip` has and `head` lacks. */
  readonly incoming: readonly ListedCommit[];
}

export interface Merged {
  /** Null where the tip only continues the head, so that no merge commit is needed. */
  readonly edits: Edits | null;
  /** Entries that the edits take out of the compost. */
  readonly revived: readonly RetiredBy[];
  /** What each side changed since they parted. */
  readonly mine: Differences;
  readonly theirs: Differences;
}

/** Works out the merge of two commits. Give it draft objects to leave the repository as it is. */
export async function mergeCommits(
  repository: Repository,
  { head, tip, incoming }: Divergence,
  ask: Ask,
): Promise<Merged> {
  const { objects } = repository;
  const [myTree, theirTree] = [await memoryTree(repository, head), await memoryTree(repository, tip)];
  const since = async (tree: string | null) =>
    [await differences(objects, tree, myTree), await differences(objects, tree, theirTree)] as const;
  const continues = head === null || incoming.some(({ parents }) => parents.includes(head));
  const base = continues ? myTree : await baseTree(repository, await mergeBases(repository, incoming));
  const [mine, theirs] = await since(base);
  refuseBadPaths(theirs);
  if (continues) return { edits: null, revived: [], mine, theirs };

  const events = [await eventsAdded(objects, mine), await eventsAdded(objects, theirs)] as const;
  const shared = await sharedApprovals(objects, base, [mine, theirs], events);
  const sides = shared.size > 0 ? await since(await updateTree(objects, base, shared)) : ([mine, theirs] as const);
  const renames = [
    await followRenames(objects, mine, theirs, () => listCommits(repository, [head], [tip])),
    await followRenames(objects, theirs, mine, async () => incoming),
  ] as const;
  const edits = await mergeFiles(objects, ...sides, knowingPrunes(ask, ...events), renames);
  await keepPruned(objects, ...sides, edits);
  return { edits, revived: await keepOneOfCrossed(objects, mine, events, edits, ask), mine, theirs };
}
