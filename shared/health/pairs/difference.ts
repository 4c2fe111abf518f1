import type { Claim } from './claim';
import { type Clash, clashOf, deniesOpposite } from './clash';
import type { Clause, Token } from './clauses';
import { lexicon } from './lexicon/lexicon';
import { THRESHOLDS } from '../thresholds';

/** How two clauses differ. */
export interface Difference {
  /** The weight of the terms that both hold. */
  readonly shared: number;
  readonly common: readonly Token[];
  /** The weight of the terms of one clause that the other entry holds elsewhere, as in its reason. */
  readonly echoed: number;
  /** Both can hold: one allows a narrower case, or one says "from" where the other says "into". */
  readonly apart: boolean;
  /** Shared terms that one affirms and the other denies. */
  readonly flipped: readonly Token[];
  readonly clashes: readonly Clash[];
  /** What each says that the other's whole entry does not, clashes aside. */
  readonly mine: readonly Token[];
  readonly theirs: readonly Token[];
}

const { tellingWord, wholeWord, lightVerb, fewTerms } = THRESHOLDS;

export const weightOf = (tokens: readonly Token[]) => tokens.reduce((sum, { weight }) => sum + weight, 0);

/** A plain loop, because a first index runs this millions of times. */
function firstWith(tokens: readonly Token[], { key, term }: Token): Token | undefined {
  for (let at = 0; at < tokens.length; at++)
    if (tokens[at]!.key === key && tokens[at]!.term === term) return tokens[at];
}

const stronger = (found: Clash | null, next: Clash | null) => (next && (!found || next.kind !== 'name') ? next : found);

const shareGroup = (a: Token, b: Token) => a.groups?.some((group) => b.groups?.includes(group)) === true;

/** In "pnpm, never npm" the second half only repeats the choice. */
const isRuledOut = (token: Token, tokens: readonly Token[]) =>
  token.negated && tokens.some((other) => !other.negated && shareGroup(token, other));

/** "Ana prefers tea" and "Prefers tea" speak of one person. */
const namesOwner = ({ subject }: Clause, other: Clause) =>
  subject === 'person'
    ? other.subject !== 'person' && other.subject !== 'named'
    : subject === 'named' && other.subject === 'owner';

/** Lowers the weight of verbs such as "keep" and "put", which a rewording changes without changing the rule. */
function lightened(own: readonly Token[], other: readonly Token[]): readonly Token[] {
  const { ties, dropped } = lexicon();
  if (!own.some(({ term }) => ties.has(term) || dropped.has(term))) return own;
  const isAnswered = other.some(({ term }) => dropped.has(term) || ties.has(term));
  const isOpposed = other.some(({ term }) => dropped.has(term));
  const isLight = ({ term }: Token) => (ties.has(term) ? !isOpposed : dropped.has(term) && !isAnswered);
  // In "live sites" and "staging sites" the word is no verb.
  const hasRival = ({ left, right }: Token) =>
    other.some((token) => !ties.has(token.term) && token.left === left && token.right === right);
  return own.map((token) => (isLight(token) && !hasRival(token) ? { ...token, weight: lightVerb } : token));
}

function missingFrom({ terms }: Claim, clause: Clause, other: Clause): Token[] {
  const tokens =
    namesOwner(clause, other) && /^\p{Lu}/u.test(clause.tokens[0]?.shown ?? '')
      ? clause.tokens.slice(1)
      : clause.tokens;
  return tokens.filter(
    (token) =>
      token.role !== 'label' &&
      !terms.has(token.term) &&
      firstWith(tokens, token) === token &&
      !isRuledOut(token, tokens),
  );
}

const echoes = ({ tokens }: Clause, { terms }: Claim, common: readonly Token[]) =>
  weightOf(tokens.filter((token) => !firstWith(common, token) && terms.has(token.term)));

const narrows = ({ permits, tokens }: Clause, extra: readonly Token[]) =>
  permits === true && !tokens[0]?.negated && extra.some(({ weight }) => weight >= wholeWord);

export function differenceOf(a: Clause, first: Claim, b: Clause, second: Claim): Difference {
  let shared = 0;
  let crosses = false;
  const flipped: Token[] = [];
  const common: Token[] = [];
  for (const token of a.tokens) {
    const twin = firstWith(b.tokens, token);
    if (!twin || firstWith(common, token)) continue;
    crosses ||= (token.source && twin.left === 'into') || (twin.source && token.left === 'into');
    common.push(token);
    shared += token.weight;
    if (
      token.negated !== twin.negated &&
      [first, second].every(({ terms }) => terms.get(token.term) !== 'both') &&
      [token, twin].every(({ role }) => role === 'plain' || role === 'scope')
    )
      flipped.push(token);
  }
  const mine = missingFrom(second, a, b);
  const theirs = missingFrom(first, b, a);
  const areShort = first.terms.size + second.terms.size <= fewTerms;
  const clashes: Clash[] = [];
  for (const token of mine.slice()) {
    let clash: Clash | null = null;
    for (const other of theirs)
      if (!clash || clash.kind === 'name') clash = stronger(clash, clashOf(token, other, a, b));
    if (!clash) continue;
    clashes.push(clash);
    mine.splice(mine.indexOf(token), 1);
    theirs.splice(theirs.indexOf(clash.theirs), 1);
  }
  // "Don't inline strings" and "Strings go in a file, never inline" deny the same thing.
  const bothDeny =
    flipped.length > 0 &&
    [...first.terms].some(
      ([term, negated]) =>
        negated === true &&
        second.terms.get(term) === true &&
        [a, b].some(({ tokens }) => tokens.some((token) => token.term === term)),
    );
  // So do "Never run as root" and "Run as non-root".
  const agrees = clashes.some(deniesOpposite);
  const isLenient = shared > 0 && (areShort || clashes.length > 0);
  return {
    shared: shared + (agrees ? 1 : 0),
    common,
    echoed: areShort ? Math.max(echoes(a, second, common), echoes(b, first, common)) : 0,
    apart: flipped.length > 0 && (crosses || narrows(a, mine) || narrows(b, theirs)),
    flipped: bothDeny || agrees ? [] : flipped,
    clashes,
    mine: isLenient ? lightened(mine, theirs) : mine,
    theirs: isLenient ? lightened(theirs, mine) : theirs,
  };
}

/** Whether two words set their clauses apart: two names, two cases, or two of one group. */
function areAlternatives(a: Token, b: Token): boolean {
  if (a.name && b.name) return true;
  if ((a.role === 'condition' && b.role !== 'plain') || (b.role === 'condition' && a.role !== 'plain')) return true;
  return shareGroup(a, b);
}

const isTelling = ({ weight }: Token) => weight >= tellingWord;

/** Whether each side has its own word in the same place: "Updates for analysts…" and "Updates for executives…". */
export function areParallel(mine: readonly Token[], theirs: readonly Token[]): boolean {
  if (!mine.some(isTelling) || !theirs.some(isTelling)) return false;
  let [sharesLeft, sharesRight, sharesWord] = [false, false, false];
  for (const a of mine) {
    for (const b of theirs) {
      if (isTelling(a) && isTelling(b) && areAlternatives(a, b)) return true;
      sharesLeft ||= a.left === b.left;
      sharesRight ||= a.right === b.right;
      // The edge of a clause counts as a place, but not on both sides.
      sharesWord ||= (a.left !== '' && a.left === b.left) || (a.right !== '' && a.right === b.right);
    }
  }
  return sharesLeft && sharesRight && sharesWord;
}
