import { isMarkdown } from '#shared/markdown/file-kinds';
import { keepingLast } from '#shared/remembering';
import type { Snapshot } from '#core/storage/memory/snapshot';
import { readClear } from '#core/storage/git/conversion';
import { copyIndex, type HistoryIndex, type IndexedCommit } from './history-index';
import { filePatch, textForHistory } from './library-patches';
import { NONE } from './line-table';
import type { FilePatch } from './patch';
import { Replay } from './replay';
import { currentIndex, type Waiter } from './update';

export interface PastCommit {
  readonly commit: string;
  readonly at: string;
  readonly author: string;
  readonly agent: string | null;
  readonly machine: string | null;
  readonly subject: string;
}

export const timeOf = ({ time }: IndexedCommit) => new Date(Math.min(time, 8e12) * 1000).toISOString();

export function describeCommit(indexed: IndexedCommit): PastCommit {
  const { oid, author, agent, machine, subject } = indexed;
  return { commit: oid, at: timeOf(indexed), author, agent, machine, subject };
}

async function uncommittedPatches(snapshot: Snapshot): Promise<FilePatch[]> {
  const { files, committed, parse } = snapshot;
  const patches: FilePatch[] = [];
  for (const path of new Set([...committed.keys(), ...files.keys()])) {
    if (files.get(path)?.id === committed.get(path)?.id || !isMarkdown(path)) continue;
    const before = committed.has(path) ? textForHistory(await readClear(snapshot, path, committed.get(path)!)) : null;
    patches.push(filePatch(path, before, parse(path)?.text ?? null));
  }
  return patches;
}

/** The commit that last changed a file's text. Empty while a change is not committed. */
export function lastChangeOf({ commits, files, fileNumbers }: HistoryIndex, path: string): string {
  return commits[files[fileNumbers.get(path) ?? NONE]?.changed ?? NONE]?.oid ?? '';
}

const lastOverlay = keepingLast<Promise<HistoryIndex>>();

/** The index with the working files replayed on top, so that an edit keeps its entry's age before it is committed. */
export function loadHistoryIndex(waiter: Waiter, snapshot: Snapshot): Promise<HistoryIndex> {
  return lastOverlay(snapshot, [], async () => {
    const committed = await currentIndex(snapshot, waiter);
    const files = await uncommittedPatches(snapshot);
    if (files.length === 0) return committed;
    const [index, parents] = [copyIndex(committed), snapshot.head ? [snapshot.head] : []];
    new Replay(index).apply({ oid: '', parents, time: 0, author: '', message: '', files });
    return index;
  });
}

/** In milliseconds and oldest first, the time of each commit that changed such a file. A merge counts only if it wrote something. */
export async function timesOfChanges(
  waiter: Waiter,
  snapshot: Snapshot,
  counts: (path: string) => boolean,
): Promise<number[]> {
  const { commits, files } = await currentIndex(snapshot, waiter);
  const counted = files.map(({ path }) => counts(path));
  return commits
    .filter((commit) => commit.files.some((file) => counted[file]))
    .map(({ time }) => time * 1000)
    .sort((a, b) => a - b);
}

/** The commit that the memory's main line had reached at a time; null before the first. */
export async function commitAt(waiter: Waiter, snapshot: Snapshot, time: Date): Promise<string | null> {
  const { commits } = await currentIndex(snapshot, waiter);
  let number = commits.length - 1;
  while (number !== NONE && commits[number]!.time * 1000 > time.getTime()) number = commits[number]!.parent;
  return commits[number]?.oid ?? null;
}

export interface FileCommit extends PastCommit {
  /** The file's path in that commit. */
  readonly file: string;
  readonly renamedFrom: string | null;
}

/** The commits that changed a file, newest first, through its renames. */
export async function fileLog(waiter: Waiter, snapshot: Snapshot, path: string): Promise<FileCommit[]> {
  const { commits, files, fileNumbers } = await currentIndex(snapshot, waiter);
  // The file's old names are kept in the set, because another branch may have gone on using them.
  const names = new Set([fileNumbers.get(path.normalize('NFC'))]);
  const log: FileCommit[] = [];
  for (const commit of [...commits].reverse()) {
    const rename = commit.renames?.find(([, to]) => names.has(to));
    const file = rename?.[1] ?? commit.files.find((number) => names.has(number));
    if (file === undefined) continue;
    if (rename) names.add(rename[0]);
    log.push({
      ...describeCommit(commit),
      file: files[file]!.path,
      renamedFrom: rename ? files[rename[0]]!.path : null,
    });
  }
  return log;
}
