import { openingOf } from '../quote';
import type { Token } from './clauses';
import { weightOf } from './difference';

/** How two entries stand to each other. */
export interface Relation {
  readonly kind: 'duplicate' | 'contradiction';
  /** Finishes a sentence that names the other entry: "the wording is the same". Reads the same from either side. */
  readonly why: string;
  /** From 0 to 1; 1 only for the same wording. */
  readonly strength: number;
  /** Set where the two give different values for one thing. */
  readonly isOfValues?: true;
}

/** What two clauses have in common, and what is left over on the side with less of it and on the side with more. */
export interface Overlap {
  readonly shared: number;
  readonly less: number;
  readonly more: number;
}

export function overlapOf(shared: number, mine: readonly Token[], theirs: readonly Token[], weigh = weightOf): Overlap {
  const [own, other] = [weigh(mine), weigh(theirs)];
  return { shared, less: Math.min(own, other), more: Math.max(own, other) };
}

export const strengthOf = ({ shared, less, more }: Overlap) => (0.95 * shared) / (shared + less + more / 2);

/** The first few of some words, in quotation marks, for a reason. */
export function quote(tokens: readonly Token[], between = ' '): string {
  const words = [...new Set(tokens.map(({ shown }) => shown.replace('()', '')))];
  const isUnspaced = /^[\u2e80-\u9fff]/.test(words[0] ?? '');
  return `“${(isUnspaced ? words.slice(0, 10).join('') : words.slice(0, 4).join(between)).slice(0, 80)}”`;
}

/** What to quote of one of the two entries: the value on which they disagree, or else its opening. */
export function wordsAtFault({ kind, why }: Relation, text: string): string {
  const values = kind === 'contradiction' ? (why.match(/“[^”]+”/g) ?? []).map((words) => words.slice(1, -1)) : [];
  return values.find((words) => text.includes(words)) ?? openingOf(text);
}
