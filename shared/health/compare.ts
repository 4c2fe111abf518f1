import type { Claim } from './claim';
import type { Clause, Token } from './clauses';
import { areParallel, type Clash, type Difference, differenceOf, weightOf } from './difference';
import { lexicon } from './lexicon/lexicon';

/** How two entries stand to each other. */
export interface Relation {
  readonly kind: 'duplicate' | 'contradiction';
  /** Finishes a sentence that names the other entry: "the wording is the same". Reads the same from either side. */
  readonly why: string;
  /** From 0 to 1; 1 only for the same wording. */
  readonly strength: number;
}

/** One can know, like or support several things at once. */
const ADDITIVE =
  /\b(?:also|knows?|speaks?|learning|enjoys?|supports?|familiar|experience[d]?|fluent|allergic|see|works with|depends on)\b/;

const quote = (tokens: readonly Token[]) =>
  `“${tokens
    .slice(0, 4)
    .map(({ shown }) => shown)
    .join(' ')
    .replaceAll('()', '')
    .slice(0, 60)}”`;

function describe({ kind, mine, theirs }: Clash): string {
  const [one, other] = [quote([mine]), quote([theirs])].sort();
  return kind === 'rival' ? `one chooses ${one} and the other ${other}` : `one says ${one} and the other ${other}`;
}

function contradictionIn(difference: Difference, first: Claim, second: Claim): Relation | null {
  const { shared, flipped, clashes } = difference;
  const [clash] = clashes;
  const denies =
    weightOf(flipped) >= 0.9 || (flipped.length > 0 && difference.mine.length + difference.theirs.length === 0);
  if (!clash && !denies) return null;
  // Two things that differ at once make two rules for two cases: "CSS, 2 spaces" and "PHP, 4 spaces".
  const alike = ({ kind, mine }: Clash) =>
    kind === clash?.kind &&
    (kind === 'rival' || (kind === 'amount' && mine.amount?.dimension === clash.mine.amount?.dimension));
  if (clash && (denies || !clashes.slice(1).every(alike))) return null;
  if (clash && clash.kind !== 'amount' && (clash.mine.negated || clash.theirs.negated)) return null;
  if (clash && clash.kind !== 'amount' && (ADDITIVE.test(first.wording) || ADDITIVE.test(second.wording))) return null;

  const unexplained = (tokens: readonly Token[]) =>
    tokens.filter(({ term, negated }) => !clash?.job?.has(term) && !(clash && negated && !clash.mine.negated));
  const [mine, theirs] = [unexplained(difference.mine), unexplained(difference.theirs)];
  if (areParallel(mine, theirs)) return null;
  if ([...mine, ...theirs].some(({ role, weight }) => role === 'condition' && weight >= 0.5)) return null;
  const [less, more] = [weightOf(mine), weightOf(theirs)].sort((a, b) => a - b) as [number, number];
  const scoped = (tokens: readonly Token[]) => tokens.some(({ role, weight }) => role === 'scope' && weight >= 0.5);
  if (scoped(mine) && scoped(theirs)) return null;

  let enough: boolean;
  if (clash?.kind === 'rival') {
    const topic =
      shared + Math.min(1, weightOf(difference.mine) - weightOf(mine) + weightOf(difference.theirs) - weightOf(theirs));
    const chosen = clash.mine.chosen && clash.theirs.chosen;
    enough = topic >= 0.9 ? less <= topic / 2 && more <= 2 * topic : chosen && more < 0.9;
  } else if (clash?.kind === 'name' || clash?.kind === 'setting') {
    enough = shared >= 1 && less < 0.5 && more <= (clash.kind === 'name' ? shared / 3 : shared / 2);
  } else if (clash) {
    // Two amounts of the same thing have that much more in common.
    const topic =
      shared +
      (clash.mine.amount &&
      (clash.mine.amount.dimension || (clash.mine.right && clash.mine.right === clash.theirs.right))
        ? 0.6
        : 0);
    enough = shared >= 1 && less <= shared / 2.4 && more <= (topic >= 2 ? topic : topic / 2);
  } else {
    // A ban on something narrower or other than what the second entry asks for is no conflict.
    const core = (tokens: readonly Token[]) => weightOf(tokens.filter(({ role }) => role === 'plain'));
    enough =
      shared >= 1 &&
      less <= shared / 3 &&
      more <= shared &&
      core(mine) + core(theirs) <= shared / 1.9 &&
      weightOf(flipped) >= shared / 3;
  }
  if (!enough) return null;
  const why = clash ? describe(clash) : `one is for ${quote(flipped)} and the other against`;
  return { kind: 'contradiction', why, strength: (0.95 * (shared + 1)) / (shared + 1 + less + more / 2) };
}

function duplicateIn(difference: Difference, a: Clause): Relation | null {
  const { flipped, clashes } = difference;
  // "Pinned" and "never floating" agree.
  const disagrees = clashes.some(({ kind, mine, theirs }) => kind !== 'opposite' || mine.negated === theirs.negated);
  if (difference.shared < 1 || disagrees || weightOf(flipped) >= 0.9) return null;
  // Naming a tool implies its job, so saying that too adds nothing.
  const { groups } = lexicon();
  const tools = a.tokens.flatMap((token) =>
    difference.mine.includes(token) ? [] : (groups.get(token.term)?.filter(({ kind }) => kind === 'rival') ?? []),
  );
  const adds = ({ term }: Token) => !tools.some(({ job }) => job.has(term));
  const [mine, theirs] = [difference.mine.filter(adds), difference.theirs.filter(adds)];
  const shared =
    difference.shared +
    (tools.length > 0 &&
    weightOf([...mine, ...theirs]) < Math.max(0.1, weightOf([...difference.mine, ...difference.theirs]))
      ? 0.5
      : 0);
  if (areParallel(difference.mine, difference.theirs)) return null;
  if (mine.some(({ amount }) => amount) && theirs.some(({ amount }) => amount)) return null;
  // "…, never by tag" spells out what the rule implies.
  const news = (tokens: readonly Token[]) =>
    weightOf(tokens) - (a.tokens[0]?.negated ? 0 : weightOf(tokens.filter(({ negated }) => negated)) / 2);
  const [less, more] = [news(mine), news(theirs)].sort((x, y) => x - y) as [number, number];
  const enough =
    (shared >= 1.4 && more < 0.5 && flipped.length === 0) ||
    (shared >= 2 && less < 0.5 && more <= shared * (shared >= 3 ? 1.5 : 1)) ||
    (shared >= 2.8 && less <= shared / 2 && less + more <= shared * 1.2);
  if (!enough) return null;
  const lacking = new Set(difference.mine);
  const common = [
    ...new Set(a.tokens.filter((token) => !lacking.has(token) && token.weight >= 0.5).map(({ shown }) => shown)),
  ];
  const about = /^[\u2e80-\u9fff]/.test(common[0] ?? '') ? common.slice(0, 10).join('') : common.slice(0, 4).join(', ');
  return {
    kind: 'duplicate',
    why: `both speak of “${about.replaceAll('()', '').slice(0, 80)}”`,
    strength: (0.95 * shared) / (shared + less + more / 2),
  };
}

const wholeOf = ({ statements }: Claim): Clause => ({
  tokens: statements.flatMap(({ tokens }) => tokens),
  bound: null,
  aside: false,
});
const stronger = (a: Relation | null, b: Relation | null) => (b && b.strength > (a?.strength ?? 0) ? b : a);

/** Whether two entries repeat or contradict each other. It depends on the two alone, never on what else the memory holds. */
export function compareClaims(first: Claim, second: Claim): Relation | null {
  if (first.wording === second.wording) return { kind: 'duplicate', why: 'the wording is the same', strength: 1 };
  if (first.opaque || second.opaque) return null;
  let contradiction: Relation | null = null;
  let duplicate: Relation | null = null;
  for (const [row, a] of first.statements.entries()) {
    for (const [column, b] of second.statements.entries()) {
      // Two entries that meet only in their side remarks are about different things.
      if (row > 0 && column > 0 && (row > 1 || column > 1)) continue;
      const main = row + column === 0;
      if (!main && a.tokens.filter(({ term }) => second.terms.has(term)).length < 2) continue;
      const difference = differenceOf(a, first, b, second);
      if (main && difference.shared >= 1 && areParallel(difference.mine, difference.theirs)) {
        return first.exception || second.exception ? null : contradictionIn(difference, first, second);
      }
      if (row > 0 && column > 0 && !duplicate) continue;
      const close = Math.min(weightOf(difference.mine), weightOf(difference.theirs)) < 0.9;
      const tight = close && Math.max(weightOf(difference.mine), weightOf(difference.theirs)) <= difference.shared / 2;
      if (main || (tight && difference.shared >= 1.4))
        contradiction = stronger(contradiction, contradictionIn(difference, first, second));
      if (main || (close && row + column === 1 && difference.shared >= 2.4))
        duplicate = stronger(duplicate, duplicateIn(difference, a));
    }
  }
  if (first.exception || second.exception) return first.exception && second.exception ? duplicate : null;
  if (contradiction) return contradiction;
  if (first.statements.length + second.statements.length <= 2) return duplicate;
  const whole = wholeOf(first);
  const difference = differenceOf(whole, first, wholeOf(second), second);
  if (difference.clashes.some(({ kind }) => kind !== 'name')) return null;
  // One shared remark does not make two long entries the same.
  if (Math.min(weightOf(difference.mine), weightOf(difference.theirs)) > 1.5 * difference.shared) return null;
  return stronger(duplicate, duplicateIn(difference, whole));
}
