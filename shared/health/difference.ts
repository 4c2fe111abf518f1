import type { Claim } from './claim';
import type { Clause, Token } from './clauses';
import { type Group, lexicon } from './lexicon/lexicon';

/** Two values for one thing. */
export interface Clash {
  readonly kind: Group['kind'] | 'amount' | 'name';
  readonly mine: Token;
  readonly theirs: Token;
  readonly job?: ReadonlySet<string>;
}

/** How two clauses differ. */
export interface Difference {
  /** The weight of the terms that both hold. */
  readonly shared: number;
  readonly common: readonly Token[];
  /** Shared terms that one affirms and the other denies. */
  readonly flipped: readonly Token[];
  readonly clashes: readonly Clash[];
  /** What each says that the other's whole entry does not, clashes aside. */
  readonly mine: readonly Token[];
  readonly theirs: readonly Token[];
}

export const weightOf = (tokens: readonly Token[]) => tokens.reduce((sum, { weight }) => sum + weight, 0);

function amountsClash(mine: Token, theirs: Token, a: Clause, b: Clause): boolean {
  const [first, second] = [mine.amount!, theirs.amount!];
  if (first.dimension !== second.dimension && (first.dimension || second.dimension) !== 'clock') return false;
  // Version 3.11.4 is a case of version 3.11.
  if (`${mine.term}.`.startsWith(`${theirs.term}.`) || theirs.term.startsWith(`${mine.term}.`))
    return first.value !== null && second.value !== null;
  if (first.value === null || second.value === null || !a.bound || !b.bound || a.bound === b.bound) return true;
  return a.bound === 'upper' ? first.value < second.value : second.value < first.value;
}

function clashOf(mine: Token, theirs: Token, a: Clause, b: Clause): Clash | null {
  if (mine.role === 'condition' || theirs.role === 'condition') return null;
  if (mine.amount || theirs.amount) {
    return mine.amount && theirs.amount && amountsClash(mine, theirs, a, b) ? { kind: 'amount', mine, theirs } : null;
  }
  const { groups } = lexicon();
  const [own, other] = [groups.get(mine.term), groups.get(theirs.term)];
  if (!(own && other) && !(mine.chosen && theirs.chosen)) return null;
  const common = own?.filter((group) => other?.includes(group)) ?? [];
  if (
    common[0] &&
    (common[0].kind !== 'setting' || [mine, theirs].every(({ chosen, left, right }) => chosen || (left && !right)))
  ) {
    return { kind: common[0].kind, mine, theirs, job: new Set(common.flatMap(({ job }) => [...job])) };
  }
  if (mine.term.endsWith(`/${theirs.term}`) || theirs.term.endsWith(`/${mine.term}`)) return null;
  // Two known tools of different kinds work side by side.
  const named = (token: Token, known: unknown) => token.chosen && (token.name || known !== undefined);
  return named(mine, own) && named(theirs, other) && !(own && other) ? { kind: 'name', mine, theirs } : null;
}

const stronger = (found: Clash | null, next: Clash | null) => (next && (!found || next.kind !== 'name') ? next : found);

/** In "pnpm, never npm" the second half only repeats the choice. */
function isRuledOut({ term, negated }: Token, tokens: readonly Token[]): boolean {
  const { groups } = lexicon();
  return (
    negated &&
    tokens.some((other) => !other.negated && groups.get(term)?.some((group) => groups.get(other.term)?.includes(group)))
  );
}

function missingFrom({ terms }: Claim, { tokens }: Clause): Token[] {
  const isFirst = ({ term }: Token, at: number) => tokens.findIndex((other) => other.term === term) === at;
  return tokens.filter(
    (token, at) => token.role !== 'label' && !terms.has(token.term) && isFirst(token, at) && !isRuledOut(token, tokens),
  );
}

export function differenceOf(a: Clause, first: Claim, b: Clause, second: Claim): Difference {
  let shared = 0;
  const flipped: Token[] = [];
  const common = new Map<string, Token>();
  for (const token of a.tokens) {
    const twin = common.has(token.term) ? undefined : b.tokens.find(({ term }) => term === token.term);
    if (!twin) continue;
    common.set(token.term, token);
    shared += token.weight;
    const settled = first.terms.get(token.term) !== 'both' && second.terms.get(token.term) !== 'both';
    if (
      settled &&
      token.negated !== twin.negated &&
      [token, twin].every(({ role }) => role === 'plain' || role === 'scope')
    )
      flipped.push(token);
  }
  const mine = missingFrom(second, a);
  const theirs = missingFrom(first, b);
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
  return { shared, common: [...common.values()], flipped: bothDeny ? [] : flipped, clashes, mine, theirs };
}

/** Whether each side has its own word in the same place: "Updates for analysts…" and "Updates for executives…". */
export function areParallel(mine: readonly Token[], theirs: readonly Token[]): boolean {
  const { groups } = lexicon();
  const heavy = (tokens: readonly Token[]) => tokens.filter(({ weight }) => weight >= 0.5);
  const [own, other] = [heavy(mine), heavy(theirs)];
  if (own.length === 0 || other.length === 0) return false;
  const common = (side: 'left' | 'right') =>
    mine.map((token) => token[side]).filter((word) => theirs.some((token) => token[side] === word));
  const [lefts, rights] = [common('left'), common('right')];
  const some = (test: (a: Token, b: Token) => boolean) => own.some((a) => other.some((b) => test(a, b)));
  return (
    some(
      (a, b) =>
        (a.name && b.name) ||
        (a.role === 'condition' && b.role !== 'plain') ||
        (b.role === 'condition' && a.role !== 'plain'),
    ) ||
    some((a, b) => groups.get(a.term)?.some((group) => groups.get(b.term)?.includes(group)) === true) ||
    (lefts.length > 0 && rights.length > 0 && [...lefts, ...rights].some(Boolean))
  );
}
