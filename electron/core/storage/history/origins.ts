import type { Entry } from '#shared/markdown/document';
import type { Snapshot } from '#core/storage/memory/snapshot';
import { loadHistoryIndex, timeOf } from './history';
import type { HistoryIndex } from './history-index';
import { COLUMN, NONE } from './line-table';
import { DISTINCTIVE_LENGTH, hashOf, wordingOf } from './line-text';
import type { Waiter } from './update';

export interface Origin {
  /** When it first appeared, in any wording and any file. */
  readonly createdAt: string;
  /** When its text last changed. A move or a rename is no change. */
  readonly updatedAt: string;
  /** These describe that last change, and are null while it is not committed. */
  readonly commit: string | null;
  readonly subject: string | null;
  readonly author: string | null;
  readonly agent: string | null;
  readonly machine: string | null;
  readonly firstCommit: string | null;
}

export type PlacedEntry = Pick<Entry, 'text' | 'line' | 'wholeFile' | 'writtenBy'> & { readonly file: string };

/** The lines of an entry that say something. */
export function wordingsOf({ text, line }: Pick<Entry, 'text' | 'line'>) {
  const found: { hash: number; line: number; distinctive: boolean }[] = [];
  text.split('\n').forEach((each, offset) => {
    const wording = wordingOf(each);
    if (wording)
      found.push({ hash: hashOf(wording), line: line + offset, distinctive: wording.length >= DISTINCTIVE_LENGTH });
  });
  return found;
}

/** The numbers of the commits in which an entry was born and last changed. */
function commitsOf({ commits, files, lines }: HistoryIndex, file: number, entry: PlacedEntry, asOf: number) {
  const time = (commit: number) => (commits[commit]!.oid ? commits[commit]!.time : Infinity);
  const later = (a: number, b: number) => (a === NONE || (b !== NONE && time(b) > time(a)) ? b : a);
  const byThen = (commit: number) => (commit !== NONE && time(commit) <= asOf ? commit : NONE);
  let born = NONE;
  let changed = NONE;
  for (const { hash, line, distinctive } of wordingsOf(entry)) {
    const then =
      asOf === Infinity
        ? undefined
        : lines.copies(hash, file).find((row) => time(lines.get(row, COLUMN.changed)) <= asOf);
    const row = then ?? lines.find(hash, file, line);
    if (row === NONE) continue;
    // A short line such as "Status: accepted" may have come from another entry.
    const first = lines.get(row, COLUMN.born);
    if (born === NONE || (distinctive && time(first) < time(born))) born = first;
    changed = later(later(changed, lines.get(row, COLUMN.changed)), byThen(lines.get(row, COLUMN.trimmed)));
  }
  const whole = files[file]!;
  if (born === NONE) return { born: whole.changed, changed: whole.changed };
  return entry.wholeFile ? { born: whole.born, changed: later(changed, byThen(whole.changed)) } : { born, changed };
}

/** Tells the origin of any entry of the memory. With `asOf`, of one in an earlier version, as it stood then. */
export async function originReader(
  waiter: Waiter,
  snapshot: Snapshot,
): Promise<(entry: PlacedEntry, asOf?: Date) => Origin> {
  const index = await loadHistoryIndex(waiter, snapshot);
  const times: (string | undefined)[] = Array.from({ length: index.commits.length });
  const timeIn = (file: string, commit: number) => {
    if (index.commits[commit]?.oid) return (times[commit] ??= timeOf(index.commits[commit]));
    return new Date(snapshot.files.get(file)?.modifiedMs ?? snapshot.memory.environment.now()).toISOString();
  };
  return (entry, asOf) => {
    const file = index.fileNumbers.get(entry.file) ?? index.fileNumbers.get(entry.file.normalize('NFC'));
    const { born, changed } =
      file === undefined
        ? { born: NONE, changed: NONE }
        : commitsOf(index, file, entry, (asOf?.getTime() ?? Infinity) / 1000);
    const last = index.commits[changed]?.oid ? index.commits[changed] : undefined;
    const [createdAt, updatedAt] = [timeIn(entry.file, born), timeIn(entry.file, changed)];
    return {
      createdAt,
      // Clocks disagree, and nothing changes before it exists.
      updatedAt: updatedAt < createdAt ? createdAt : updatedAt,
      commit: last?.oid ?? null,
      subject: last?.subject ?? null,
      author: last?.author ?? null,
      agent: last?.agent ?? entry.writtenBy ?? null,
      machine: last?.machine ?? null,
      firstCommit: index.commits[born]?.oid || null,
    };
  };
}
