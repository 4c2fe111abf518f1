import { groupBy } from '#shared/collections';
import type { Loss } from '#shared/health/project-references/evidence';
import { filesBelow, indexPaths, type PathIndex } from '#shared/health/project-references/path-index';
import { baseName } from '#shared/markdown/file-kinds';
import { remembering } from '#shared/remembering';
import { type IndexPlace, storedIndex } from '#core/base/cache';
import { digest } from '#core/base/digest';
import { type Change, RAW_LOG, readChanges } from './changes';
import type { Listing } from './listing';
import type { Site } from './site';

/** Enough for years of a busy project, and a bound on the wait in the very largest. */
const MOST_COMMITS = 20_000;
const MOST_MOVES = 12;
/** Git pairs an empty file with any other, by SHA-1 or by SHA-256. */
const EMPTY = /^(?:e69de29bb2d1|473a0f4c3be8)/;

interface Deletions {
  readonly head: string;
  /** Each commit with the files that it took away, the latest first. */
  readonly commits: readonly (readonly [commit: string, files: readonly string[]])[];
}

/** Reads only the commits that are new since the last time. It compares trees and no contents, which is quick. */
async function loadDeletions(place: IndexPlace, { top, git }: Site, head: string | null) {
  if (!git || !head) return [];
  const index = storedIndex<Deletions>(place, `project-deletions-${digest(top)}`);
  const stored = index.get();
  if (stored?.head === head) return stored.commits;
  const isAncestor = (earlier: string) => git('merge-base', '--is-ancestor', earlier, head).then(Boolean, () => false);
  const kept = stored && (await isAncestor(stored.head)) ? stored : null;
  const range = kept ? `${kept.head}..${head}` : head;
  const output = await git(...RAW_LOG, '--no-renames', '--diff-filter=D', `--max-count=${MOST_COMMITS}`, range, '--');
  const fresh = [...groupBy(readChanges(output), ({ commit }) => commit!)];
  const commits = [
    ...fresh.map(([commit, gone]) => [commit, gone.map(({ file }) => file)] as const),
    ...(kept?.commits ?? []),
  ];
  index.put({ head, commits });
  return commits;
}

/** Where a file went in one commit: by git's pairing, or else to the one new file of the same name. */
function destinationIn(changes: readonly Change[], file: string): string | undefined {
  const renamed = changes.find((change) => change.file === file && change.status === 'R');
  if (renamed && !EMPTY.test(renamed.before ?? '')) return renamed.to;
  const isNamesake = (path: string) => baseName(path) === baseName(file);
  const unpaired = changes.filter(({ status, before }) => status !== 'R' || EMPTY.test(before ?? ''));
  const came = unpaired.filter(({ status, to }) => /[AR]/.test(status) && isNamesake(to));
  const went = unpaired.filter((change) => /[DR]/.test(change.status) && isNamesake(change.file));
  return came.length === 1 && went.length === 1 ? came[0]!.to : undefined;
}

/** Where a folder went in one commit: to where more than half of the files that it lost came to lie. */
function folderDestinationIn(changes: readonly Change[], folder: string): string | undefined {
  const went = changes.filter(({ status, file }) => /[DR]/.test(status) && file.startsWith(`${folder}/`));
  const came = indexPaths(changes.filter(({ status }) => /[AR]/.test(status)).map(({ to }) => to));
  const places = went.flatMap(({ file }) => {
    const tail = file.slice(folder.length + 1);
    return came.endingWith(tail).map((path) => path.slice(0, -tail.length - 1));
  });
  const [best, next] = [...groupBy(places, String)].sort(([, a], [, b]) => b.length - a.length);
  return best?.[0] && best[1].length > Math.max(went.length / 2, next?.[1].length ?? 0) ? best[0] : undefined;
}

/** What a project once had, and a way to follow each such path to where it is now. */
export async function loadLosses(
  place: IndexPlace,
  site: Site,
  { head, uncommitted, files }: Listing,
  present: PathIndex,
) {
  const deletedNow = uncommitted.filter(({ status }) => status === 'D').map(({ file }) => file);
  const commits = [[null, deletedNow] as const, ...(await loadDeletions(place, site, head))];
  const lastDeleted = new Map<string, number>();
  for (const [at, [, gone]] of commits.entries())
    for (const file of gone) if (!lastDeleted.has(file.normalize())) lastDeleted.set(file.normalize(), at);
  const removed = indexPaths(lastDeleted.keys(), present.has);

  const changesIn = remembering(async (commit: string | null): Promise<Change[]> => {
    const git = site.git!;
    if (commit) {
      // Pairing by likeness needs contents, which a partial clone may lack.
      const compare = (renames: string) => git('diff-tree', '-r', '-z', '--raw', '-l2000', renames, commit, '--');
      return readChanges(await compare('-M').catch(() => compare('--no-renames')));
    }
    // A file that was moved without git is among the untracked ones.
    const untracked = new Set((await git('ls-files', '-z', '--others', '--exclude-standard')).toString().split('\0'));
    return [
      ...readChanges(await git('diff-index', '-z', '--raw', '-M', head!, '--')),
      ...files
        .filter((file) => untracked.has(file))
        .map((file) => ({ commit, status: 'A', file, to: file, before: null, after: null })),
    ];
  });

  async function step(path: string) {
    const isFile = removed.isFile(path);
    const at = (isFile ? [path] : filesBelow(removed, path)).reduce(
      (least, file) => Math.min(least, lastDeleted.get(file)!),
      Infinity,
    );
    const [commit] = commits[at]!;
    const to = (isFile ? destinationIn : folderDestinationIn)(await changesIn(commit), path);
    return { commit, to: to?.normalize() };
  }

  const traceLoss = remembering(async (path: string): Promise<Loss> => {
    const { commit, to: first } = await step(path);
    let to = first;
    // A file may have been renamed back and forth, so the steps are counted.
    for (let moves = 0; to !== undefined && removed.has(to) && moves < MOST_MOVES; moves++) ({ to } = await step(to));
    return { commit, movedTo: to !== undefined && present.has(to) ? to : undefined };
  });
  return { removed, traceLoss };
}
