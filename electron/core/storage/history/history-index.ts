import { LineTable } from './line-table';

export interface IndexedCommit {
  /** Empty for the working files, which are replayed as one last commit and never stored. */
  readonly oid: string;
  /** The first parent's number. */
  readonly parent: number;
  readonly time: number;
  readonly author: string;
  readonly agent: string | null;
  readonly machine: string | null;
  readonly subject: string;
  /** The numbers of the files that it changed. For a merge, only those that the merge itself renamed or wrote in. */
  readonly files: readonly number[];
  /** Pairs of the old file's number and the new one's. */
  readonly renames?: readonly (readonly [number, number])[];
}

export interface IndexedFile {
  readonly path: string;
  /** The commits that created it, under whatever name, and that last changed its text. */
  readonly born: number;
  readonly changed: number;
}

/** Commits and files are known by their places in these lists. Parents come before their children. */
export interface HistoryIndex {
  readonly commits: IndexedCommit[];
  readonly files: IndexedFile[];
  readonly fileNumbers: Map<string, number>;
  readonly lines: LineTable;
}

export function createIndex(
  commits: IndexedCommit[] = [],
  files: IndexedFile[] = [],
  lines = new LineTable(),
): HistoryIndex {
  return { commits, files, lines, fileNumbers: new Map(files.map(({ path }, number) => [path, number])) };
}

/** An index that others may be reading is never changed: a copy is extended and then takes its place. */
export function copyIndex({ commits, files, lines }: HistoryIndex): HistoryIndex {
  return createIndex([...commits], [...files], lines.copy());
}
