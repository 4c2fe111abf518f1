import type { FlagKind, Flag } from './health';

/** What one verdict covers: an entry, a pair or a run; every entry of a kind; or every entry of a file. */
export const groupings = ['item', 'kind', 'file'] as const;
export type Grouping = (typeof groupings)[number];

/** An entry under the one flag that it is listed for. Of a pair, it is the side that would go. */
export interface FlaggedEntry {
  readonly id: string;
  readonly file: string;
  readonly headings: readonly string[];
  readonly text: string;
  /** Of a table row, the head of its table. */
  readonly tableHead?: string;
  readonly flag: Flag;
  /** The opening of the entry that the flag names. */
  readonly otherText?: string;
}

/** One stop of the Prune screen. */
export interface PruneCandidate {
  readonly key: string;
  /** The weightiest first. */
  readonly kinds: readonly FlagKind[];
  readonly files: readonly string[];
  /** All that its verdict covers. */
  readonly ids: readonly string[];
  /** The first few hundred of them, in their files' order. */
  readonly entries: readonly FlaggedEntry[];
  readonly tokens: number;
  /** The part of `tokens` that lies in loaded files. */
  readonly loadedTokens: number;
}

export interface PruneCandidates {
  readonly total: number;
  /** The most worth a verdict first, and at most a few hundred: more follow as these are settled. */
  readonly first: readonly PruneCandidate[];
  /** The estimated tokens of all loaded files, and of the entries in them that are flagged for more than their age. */
  readonly brief: { readonly tokens: number; readonly flagged: number };
}
