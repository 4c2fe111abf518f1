import type { Claim } from './claim';
import { type Clause, tokensIn } from './clauses';
import { contradictionIn } from './contradiction';
import { copyIn } from '../copies';
import { areParallel, differenceOf } from './difference';
import { duplicateIn } from './duplicate';
import { overlapOf, type Relation } from './relation';
import { THRESHOLDS } from '../thresholds';

const { wholeWord, sideRemark } = THRESHOLDS;

/** All of an entry's statements as one. */
export const wholeOf = ({ statements }: Claim): Clause => ({
  tokens: tokensIn(statements),
  bound: null,
  aside: false,
});
const stronger = (a: Relation | null, b: Relation | null) => (b && b.strength > (a?.strength ?? 0) ? b : a);

/** Whether two entries repeat or contradict each other. It depends on the two alone, never on what else the memory holds. */
export function compareClaims(first: Claim, second: Claim): Relation | null {
  if (first.wording === second.wording) return { kind: 'duplicate', why: 'the wording is the same', strength: 1 };
  if (first.opaque || second.opaque) return null;
  // "At least three" and "at most three" share every telling word, and neither repeats nor denies the other.
  const bounds = [first, second].map(({ statements }) => statements[0]?.bound);
  const areOtherBounds = bounds.includes('upper') && bounds.includes('lower');
  const copy = copyIn(first, second);
  if (copy) return copy;
  let contradiction: Relation | null = null;
  let duplicate: Relation | null = null;
  for (const [row, a] of first.statements.entries()) {
    for (const [column, b] of second.statements.entries()) {
      // Two entries that meet only in their side remarks are about different things.
      if (row > 0 && column > 0 && (row > 1 || column > 1 || !duplicate)) continue;
      const main = row + column === 0;
      if (!main && a.tokens.filter(({ term }) => second.terms.has(term)).length < 2) continue;
      const difference = differenceOf(a, first, b, second);
      if (main && difference.shared >= 1 && areParallel(difference.mine, difference.theirs)) {
        return first.exception || second.exception ? null : contradictionIn(difference, first, second);
      }
      // A side remark has to match closely.
      const { shared, less, more } = overlapOf(difference.shared, difference.mine, difference.theirs);
      if (main || (less < wholeWord && more <= shared / 2 && shared >= sideRemark.toContradict))
        contradiction = stronger(contradiction, contradictionIn(difference, first, second));
      if (!areOtherBounds && (main || (less < wholeWord && row + column === 1 && shared >= sideRemark.toRepeat)))
        duplicate = stronger(duplicate, duplicateIn(difference, a));
    }
  }
  if (first.exception || second.exception) return first.exception && second.exception ? duplicate : null;
  if (contradiction) return contradiction;
  if (first.statements.length + second.statements.length <= 2 || areOtherBounds) return duplicate;
  const whole = wholeOf(first);
  const difference = differenceOf(whole, first, wholeOf(second), second);
  if (difference.clashes.some(({ kind }) => kind !== 'name')) return null;
  // One shared remark does not make two long entries the same.
  const { less, shared } = overlapOf(difference.shared, difference.mine, difference.theirs);
  if (less > shared * THRESHOLDS.duplicate.ownRemarks) return null;
  return stronger(duplicate, duplicateIn(difference, whole));
}
