import type { Rule } from '../thresholds';

/** Something in an entry, or above it, that marks it as work history. */
export interface Sign {
  readonly kind: 'log' | 'finished' | 'snapshot';
  readonly rule: Rule;
  readonly quote: string;
  /** Finishes a sentence that opens with the quote. */
  readonly why: string;
  /**
   * Set where the sign counts only once the entry is old. `clock`: by today's date. `memory`: by the memory's latest
   * change, since the state of work that has been put aside stays true.
   */
  readonly agesBy?: 'clock' | 'memory';
}
