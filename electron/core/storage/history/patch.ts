import { LEDGER, PROPOSALS, CRYSTALS_FOLDER } from '#shared/format/paths';
import type { Repository } from '#core/storage/git/repository';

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
  /** Only Markdown is followed line by line. */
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
  /** Those commits, for a reader that cannot ask git. */
  readonly known: ReadonlySet<string>;
}

export interface Batch {
  readonly commits: readonly CommitPatch[];
  /** How many the whole range holds, once that is known. */
  readonly total?: number;
}

/** Yields every commit of a range, parents before children, in batches. */
export type PatchStream = (memory: Repository, range: Range, signal: AbortSignal) => AsyncIterable<Batch>;

/** Folders of write-once files, which have no history to follow. */
export const UNINDEXED = [LEDGER, PROPOSALS, CRYSTALS_FOLDER];
