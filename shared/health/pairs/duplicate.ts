import type { Clause, Token } from './clauses';
import { areParallel, type Difference, weightOf } from './difference';
import { type Overlap, overlapOf, quote, type Relation, strengthOf } from './relation';
import { THRESHOLDS } from '../thresholds';

const { tellingWord, wholeWord, duplicate: needed } = THRESHOLDS;

function disagree({ flipped, clashes, mine, theirs }: Difference): boolean {
  const counts = (tokens: readonly Token[]) => tokens.some(({ amount }) => amount);
  return (
    weightOf(flipped) >= wholeWord ||
    // "Pinned" and "never floating" agree.
    clashes.some((clash) => clash.kind !== 'opposite' || clash.mine.negated === clash.theirs.negated) ||
    (counts(mine) && counts(theirs))
  );
}

/** The same with other small words, one inside the other, or reworded with a little of its own on each side. */
function isEnough({ shared, less, more }: Overlap): boolean {
  return (
    (shared >= needed.alike && more < tellingWord) ||
    (shared >= needed.inside &&
      less < tellingWord &&
      more <= shared * (shared >= needed.long ? needed.longAddition : 1)) ||
    (shared >= needed.reworded && less <= shared / 2 && less + more <= shared * needed.leftOver)
  );
}

/** Whether two clauses say the same. `clause` is the first of them. */
export function duplicateIn(difference: Difference, clause: Clause): Relation | null {
  if (difference.shared < 1 || disagree(difference)) return null;
  const { common } = difference;
  const tools = common
    .filter(({ groups }) => groups)
    .flatMap(({ groups }) => groups!.filter(({ kind }) => kind === 'rival'));
  // Naming a tool implies its job, so "Neovim" and "Neovim as the editor" have that in common too.
  const isNews = ({ term }: Token) => !tools.some(({ job }) => job.has(term));
  const leftOver = [...difference.mine, ...difference.theirs];
  const sharesJob = tools.length > 0 && (leftOver.length === 0 || !leftOver.every(isNews));
  // "…, never by tag" mostly spells out what the rule implies.
  const isBan = clause.tokens[0]?.negated;
  const weigh = (tokens: readonly Token[]) =>
    weightOf(tokens) - (isBan ? 0 : weightOf(tokens.filter(({ negated }) => negated)) / 2);
  const overlap = overlapOf(
    difference.shared + (sharesJob ? 0.5 : 0) + Math.min(1, difference.echoed) / 2,
    difference.mine.filter(isNews),
    difference.theirs.filter(isNews),
    weigh,
  );
  if (!isEnough(overlap) || areParallel(difference.mine, difference.theirs)) return null;
  const why = `both speak of ${quote(
    common.filter(({ weight }) => weight >= tellingWord),
    ', ',
  )}`;
  return { kind: 'duplicate', why, strength: strengthOf(overlap) };
}
