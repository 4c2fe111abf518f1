/** Who made a commit, and when. */
export interface CommitHeader {
  readonly oid: string;
  readonly parents: readonly string[];
  /** The author's time in seconds, which a rebase keeps. */
  readonly time: number;
  readonly author: string;
  readonly message: string;
}

/** One run of changed lines. */
export interface Hunk {
  /** The unchanged line before it, if there is one. */
  readonly above: string | null;
  /** Where it starts in the old and the new text, from 1. */
  readonly oldLine: number;
  readonly newLine: number;
  readonly removed: string[];
  readonly added: string[];
}

export interface FilePatch {
  /** Relative to the memory. */
  readonly path: string;
  change: 'added' | 'deleted' | 'modified';
  readonly hunks: Hunk[];
}

export interface CommitPatch extends CommitHeader {
  /** Against the first parent. A rename is a deletion and an addition. */
  readonly files: FilePatch[];
}

export interface Range {
  readonly head: string;
  /** An ancestor of `head`. It and its own ancestors are left out. */
  readonly since: string | null;
}

/** Yields every commit of a range, parents before children, in batches. */
export type PatchStream = (range: Range, signal: AbortSignal) => AsyncIterable<readonly CommitPatch[]>;

/** Whether the index follows this file line by line. Of other files it knows only which commits touched them. */
export function hasLines(path: string): boolean {
  return /\.(?:md|markdown|mdc|txt)$|(?:^|\/)\.cursorrules$/i.test(path);
}

/** Folders of write-once files, which have no history to follow. */
export const UNINDEXED = ['.coppice/ledger', '.coppice/proposals', '.agent-crystals'];
