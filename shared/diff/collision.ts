import type { Change } from './change';

/** One block, or one whole file, that the two sides changed in different ways. Null stands for "not there". */
export interface Collision {
  readonly kind: Change['kind'];
  readonly headings: readonly string[];
  readonly base: string | null;
  readonly mine: string | null;
  readonly theirs: string | null;
  /** One side added the block under a heading, a lead-in or a table head that the other removed. */
  readonly placeIsGone?: boolean;
}

export type Settlement = 'mine' | 'theirs' | 'both' | { readonly text: string };

export type Settle = (collision: Collision) => Settlement | undefined;

export interface Merged {
  /** Holds my side of every collision that is left, and never a marker. */
  readonly text: string | null;
  readonly collisions: readonly Collision[];
}
