import { type Commit, parseSignature, readCommit } from './commits';
import { memoryTree, type Repository } from './repository';
import { diffTrees, type TreeChange } from './trees';

export interface ListedCommit extends Commit {
  /**
   * The memory's files that it changed, by their path in the memory. For a merge, only those that differ from every
   * parent, with `before` from the first.
   */
  readonly files: readonly TreeChange[];
}

/** The commits that `tips` reach and `excluded` do not, parents first. */
export async function walkCommits(
  { objects }: Repository,
  tips: readonly string[],
  excluded: readonly string[],
): Promise<Commit[]> {
  const loaded = new Map<string, Commit>();
  const hidden = new Set<string>();
  const frontier: Commit[] = [];
  const load = async (id: string) => {
    const commit = loaded.has(id) ? null : await objects.find(id).then((found) => found && readCommit(objects, id));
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

/** The commits that `tips` reach and `excluded` do not, parents first. An id that the repository lacks is ignored. */
export async function listCommits(
  repository: Repository,
  tips: readonly string[],
  excluded: readonly string[] = [],
): Promise<ListedCommit[]> {
  if (tips.every((tip) => excluded.includes(tip))) return [];
  return (repository.git ? listWithGit : listWithLibrary)(repository, tips, excluded);
}

export async function countCommits(repository: Repository, tip: string, excluded: readonly string[]): Promise<number> {
  if (excluded.includes(tip)) return 0;
  if (!repository.git) return (await walkCommits(repository, [tip], excluded)).length;
  return Number(
    await repository.git.text(['rev-list', '--count', '--ignore-missing', tip, ...excluded.map((id) => `^${id}`)]),
  );
}

/** A commit counts as its own ancestor. */
export async function isAncestor(repository: Repository, ancestor: string, tip: string): Promise<boolean> {
  if (ancestor === tip) return true;
  if (!(await repository.objects.find(ancestor))) return false;
  if ((await readCommit(repository.objects, tip)).parents.includes(ancestor)) return true;
  return (await countCommits(repository, ancestor, [tip])) === 0;
}
