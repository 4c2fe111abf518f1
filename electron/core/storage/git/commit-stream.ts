import { type Commit, parseSignature, readCommit } from './commits';
import { shallowCommits } from './git-folder';
import { memoryTree, type Repository } from './repository';
import { diffTrees, type TreeChange } from './trees';

export interface ListedCommit extends Commit {
  /**
   * The memory's files that it changed, by their path in the memory. For a merge, only those that differ from every
   * parent, with `before` from the first.
   */
  readonly files: readonly TreeChange[];
}

type Linked = Pick<Commit, 'id' | 'parents'>;

/** Reads commits as git sees them: null if missing, and without the parents that a shallow clone has cut off. */
function commitReader(repository: Repository): (id: string) => Promise<Commit | null> {
  const shallow = new Set(shallowCommits(repository));
  return async (id) => {
    const commit = (await repository.objects.find(id)) && (await readCommit(repository.objects, id));
    return commit && shallow.has(id) ? { ...commit, parents: [] } : commit;
  };
}

/** The commits that `tips` reach and `excluded` do not, parents first. Like git's, it trusts their dates. */
export async function walkCommits(
  repository: Repository,
  tips: readonly string[],
  excluded: readonly string[],
): Promise<Commit[]> {
  const read = commitReader(repository);
  const loaded = new Map<string, Commit>();
  const hidden = new Set<string>();
  const frontier: Commit[] = [];
  const load = async (id: string) => {
    const commit = loaded.has(id) ? null : await read(id);
    if (commit) frontier.push(loaded.set(id, commit).get(id)!);
  };
  const hide = (start: string) => {
    for (const stack = [start]; stack.length;) {
      const id = stack.pop()!;
      if (!hidden.has(id)) stack.push(...(loaded.get(id)?.parents ?? []));
      hidden.add(id);
    }
  };
  for (const id of [...tips, ...excluded]) await load(id);
  excluded.forEach(hide);

  // Newest first. A hidden commit can still hide a found one until the walk has passed the oldest found.
  let oldest = Infinity;
  while (frontier.some(({ id, committer }) => !hidden.has(id) || committer.time >= oldest)) {
    const commit = frontier.sort((left, right) => left.committer.time - right.committer.time).pop()!;
    if (!hidden.has(commit.id)) oldest = Math.min(oldest, commit.committer.time);
    for (const parent of commit.parents) await load(parent);
    if (hidden.has(commit.id)) commit.parents.forEach(hide);
  }

  const ordered: Commit[] = [];
  const entered = new Set(hidden);
  for (const stack: (string | Commit)[] = [...tips]; stack.length;) {
    const top = stack.pop()!;
    if (typeof top !== 'string') ordered.push(top);
    else if (!entered.has(top) && loaded.has(top)) {
      entered.add(top);
      stack.push(loaded.get(top)!, ...[...loaded.get(top)!.parents].reverse());
    }
  }
  return ordered;
}

async function listWithLibrary(repository: Repository, tips: readonly string[], excluded: readonly string[]) {
  const listed: ListedCommit[] = [];
  for (const commit of await walkCommits(repository, tips, excluded)) {
    const own = await memoryTree(repository, commit.id);
    const against = async (parent: string | null) =>
      diffTrees(repository.objects, await memoryTree(repository, parent), own);
    const [first = [], ...others] = await Promise.all((commit.parents.length ? commit.parents : [null]).map(against));
    const changed = others.map((changes) => new Set(changes.map(({ path }) => path)));
    listed.push({ ...commit, files: first.filter(({ path }) => changed.every((paths) => paths.has(path))) });
  }
  return listed;
}

const FORMAT = '%H%x00%T%x00%P%x00%an <%ae> %ad%x00%cn <%ce> %cd%x00%B';
const itemOf = (mode = '', id = '') => (Number(mode) ? { mode, id } : null);

async function listWithGit({ git, prefix }: Repository, tips: readonly string[], excluded: readonly string[]) {
  const options = [
    '-z',
    '--raw',
    '-c',
    '--root',
    '--no-abbrev',
    '--no-renames',
    '--no-color',
    '--no-show-signature',
    '--no-notes',
    '--encoding=UTF-8',
    '--date=raw',
  ];
  const input = [...tips, ...excluded.map((id) => `^${id}`), ''].join('\n');
  const { output } = await git!.run(
    ['log', ...options, `--format=${FORMAT}`, '--topo-order', '--reverse', '--ignore-missing', '--stdin'],
    { input },
  );
  const fields = output.toString().split('\0');
  const listed: ListedCommit[] = [];
  let files: TreeChange[] = [];
  for (let at = 0; at < fields.length;) {
    const field = fields[at]!.trimStart();
    if (field === '') at++;
    else if (field.startsWith(':')) {
      const sides = field.lastIndexOf(':') + 2;
      const parts = field.slice(sides - 1).split(' ');
      const path = fields[at + 1]!;
      if (path.startsWith(prefix))
        files.push({
          path: path.slice(prefix.length),
          before: itemOf(parts[0], parts[sides]),
          after: itemOf(parts[sides - 1], parts[2 * sides - 1]),
        });
      at += 2;
    } else {
      const [tree = '', parents = '', author, committer, message = ''] = fields.slice(at + 1, (at += 6));
      files = [];
      listed.push({
        id: field,
        tree,
        parents: parents.split(' ').filter(Boolean),
        author: parseSignature(author),
        committer: parseSignature(committer),
        message,
        files,
      });
    }
  }
  return listed;
}

async function listLinks(
  repository: Repository,
  tips: readonly string[],
  excluded: readonly string[],
): Promise<Linked[]> {
  if (!repository.git) return walkCommits(repository, tips, excluded);
  const input = [...tips, ...excluded.map((id) => `^${id}`), ''].join('\n');
  const listing = await repository.git.text(['rev-list', '--parents', '--ignore-missing', '--stdin'], { input });
  return (listing.match(/.+/g) ?? []).map((line) => ({ id: line.split(' ')[0]!, parents: line.split(' ').slice(1) }));
}

/**
 * A walk by date stops too early after a commit from a wrong clock, and lists commits that `excluded` reach. If it
 * has, one of the oldest that it lists is among them, and the whole history is walked.
 */
async function withoutExcluded<Listed extends Linked>(
  repository: Repository,
  listed: Listed[],
  excluded: readonly string[],
): Promise<Listed[]> {
  const ids = new Set(listed.map(({ id }) => id));
  for (const { id, parents } of listed.filter((commit) => !commit.parents.some((parent) => ids.has(parent)))) {
    for (const other of excluded) {
      if (parents.includes(other) || !(await isAncestor(repository, id, other))) continue;
      const reached = new Set((await listLinks(repository, excluded, [])).map((commit) => commit.id));
      return listed.filter((commit) => !reached.has(commit.id));
    }
  }
  return listed;
}

/** The commits that `tips` reach and `excluded` do not, parents first. An id that the repository lacks is ignored. */
export async function listCommits(
  repository: Repository,
  tips: readonly string[],
  excluded: readonly string[] = [],
): Promise<ListedCommit[]> {
  if (tips.every((tip) => excluded.includes(tip))) return [];
  const listed = await (repository.git ? listWithGit : listWithLibrary)(repository, tips, excluded);
  return withoutExcluded(repository, listed, excluded);
}

export async function countCommits(repository: Repository, tip: string, excluded: readonly string[]): Promise<number> {
  if (excluded.includes(tip)) return 0;
  return (await withoutExcluded(repository, await listLinks(repository, [tip], excluded), excluded)).length;
}

/** A commit counts as its own ancestor. The answer does not depend on dates. */
export async function isAncestor(repository: Repository, ancestor: string, tip: string): Promise<boolean> {
  if (ancestor === tip) return true;
  const read = commitReader(repository);
  const [older, newer] = [await read(ancestor), await read(tip)];
  if (!older || !newer) return false;
  if (newer.parents.includes(ancestor)) return true;
  if (repository.git)
    return (await repository.git.run(['merge-base', '--is-ancestor', ancestor, tip], { expected: [1] })).status === 0;
  // No path to a commit leads through its own parents, so the search ends at them.
  const reached = new Set([tip]);
  for (const id of reached) {
    if (id === ancestor) return true;
    if (!older.parents.includes(id)) for (const parent of (await read(id))?.parents ?? []) reached.add(parent);
  }
  return false;
}
