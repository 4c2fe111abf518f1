import type { Clause, Token } from './clauses';
import { PERIODS } from './lexicon/grammar';
import { type Group, lexicon } from './lexicon/lexicon';
import { stem } from './lexicon/stem';

/** Two values for one thing. */
export interface Clash {
  readonly kind: Group['kind'] | 'amount' | 'name';
  readonly mine: Token;
  readonly theirs: Token;
  readonly job?: ReadonlySet<string>;
}

function amountsClash(mine: Token, theirs: Token, a: Clause, b: Clause): boolean {
  const [first, second] = [mine.amount!, theirs.amount!];
  if (first.dimension !== second.dimension && (first.dimension || second.dimension) !== 'clock') return false;
  // Version 3.11.4 is a case of version 3.11.
  if (`${mine.term}.`.startsWith(`${theirs.term}.`) || theirs.term.startsWith(`${mine.term}.`))
    return first.value !== null && second.value !== null;
  if (first.value === null || second.value === null || !a.bound || !b.bound || a.bound === b.bound) return true;
  return a.bound === 'upper' ? first.value < second.value : second.value < first.value;
}

/** "Monthly" against "every 90 days". */
function periodsClash(word: Token, { amount }: Token): boolean {
  return amount?.dimension === 'time' && (PERIODS.get(word.shown.toLowerCase()) ?? amount.value) !== amount.value;
}

/** "Unsorted" against "sorted". */
const isReverseOf = ({ reverses }: Token, other: Token) =>
  reverses !== '' && reverses === stem(other.shown.toLowerCase());

const isNamed = (token: Token, known: unknown) => token.chosen && (token.name || known !== undefined);
const jobOf = (known: readonly Group[] = []) => known.flatMap(({ kind, job }) => (kind === 'rival' ? [...job] : []));

function choicesClash(mine: Token, theirs: Token): Clash | null {
  const [own, other] = [mine.groups, theirs.groups];
  const common = own?.filter((group) => other?.includes(group)) ?? [];
  if (
    common[0] &&
    (common[0].kind !== 'setting' || [mine, theirs].every(({ chosen, left, right }) => chosen || (left && !right)))
  ) {
    return { kind: common[0].kind, mine, theirs, job: new Set(common.flatMap(({ job }) => [...job])) };
  }
  if (!isNamed(mine, own) || !isNamed(theirs, other)) return null;
  if (mine.term.endsWith(`/${theirs.term}`) || theirs.term.endsWith(`/${mine.term}`)) return null;
  const [ownJob, otherJob] = [jobOf(own), jobOf(other)];
  // Two known tools for different jobs work side by side.
  if (own && other && !ownJob.some((term) => otherJob.includes(term))) return null;
  if (mine.source !== theirs.source && (own ?? other)?.[0]?.kind === 'setting') return null;
  const isPath = [mine, theirs].some(({ shown }) => /[/.]/.test(shown));
  const job = new Set((own && other) || isPath ? [] : [...ownJob, ...otherJob]);
  return { kind: 'name', mine, theirs, job };
}

/** Whether two words are two values for one thing. */
export function clashOf(mine: Token, theirs: Token, a: Clause, b: Clause): Clash | null {
  if (mine.role === 'condition' || theirs.role === 'condition') return null;
  if (mine.amount || theirs.amount) {
    const differ =
      mine.amount && theirs.amount
        ? amountsClash(mine, theirs, a, b)
        : periodsClash(mine, theirs) || periodsClash(theirs, mine);
    return differ ? { kind: 'amount', mine, theirs, job: lexicon().measures } : null;
  }
  if (isReverseOf(mine, theirs) || isReverseOf(theirs, mine)) return { kind: 'opposite', mine, theirs };
  const mayBeRivals = (mine.chosen && theirs.chosen) || (mine.groups && theirs.groups);
  return mayBeRivals ? choicesClash(mine, theirs) : null;
}

/** Of a manner or a value, to rule out one end is to ask for the other. Not so of a subject: public and private functions. */
export function deniesOpposite({ kind, mine, theirs, job }: Clash): boolean {
  const isManner =
    ['length', 'tone', 'much'].some((word) => job?.has(word)) && [mine, theirs].every(({ role }) => role === 'plain');
  return kind === 'opposite' && mine.negated !== theirs.negated && (isManner || (mine.chosen && theirs.chosen));
}
