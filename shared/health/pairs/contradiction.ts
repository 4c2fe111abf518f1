import type { Claim } from './claim';
import type { Clash } from './clash';
import type { Token } from './clauses';
import { areParallel, type Difference, weightOf } from './difference';
import { lexicon } from './lexicon/lexicon';
import { type Overlap, overlapOf, quote, type Relation, strengthOf } from './relation';
import { THRESHOLDS } from '../thresholds';

const { tellingWord, wholeWord, contradiction: limits } = THRESHOLDS;

/** One can know, like or support several things at once. */
const ADDITIVE =
  /\b(?:also|knows?|speaks?|learning|enjoys?|supports?|familiar|experienced?|fluent|allergic|see|works with|depends on)\b/;

/** Only its start counts: a story that follows the rule may use these words freely. */
const isAdditive = ({ wording }: Claim) => ADDITIVE.test(wording.split(' ', 7).join(' '));

const has = (tokens: readonly Token[], role: Token['role']) =>
  tokens.some((token) => token.role === role && token.weight >= tellingWord);

/** Whether what is left over sets two rules apart: another subject, a condition, or a scope on each side. */
function areForOtherCases(mine: readonly Token[], theirs: readonly Token[]): boolean {
  return (
    areParallel(mine, theirs) ||
    has(mine, 'condition') ||
    has(theirs, 'condition') ||
    (has(mine, 'scope') && has(theirs, 'scope'))
  );
}

/** The surer a kind of clash, the less the two clauses need in common. `job` weighs the words that name a tool's job. */
function isOneSubject({ kind, mine, theirs }: Clash, { shared, less, more }: Overlap, job: number): boolean {
  switch (kind) {
    case 'rival': {
      const topic = shared + Math.min(1, job);
      return topic >= wholeWord
        ? less <= topic / 2 && more <= 2 * topic
        : mine.chosen && theirs.chosen && more < wholeWord;
    }
    case 'name':
    case 'setting':
      return (
        shared >= 1 &&
        less < tellingWord &&
        more <= shared * (kind === 'name' && shared < 2 ? limits.loneNameLeftOver : limits.nameLeftOver)
      );
    case 'amount':
    case 'opposite': {
      const countsTheSame = mine.amount && (mine.amount.dimension || (mine.right && mine.right === theirs.right));
      const topic = shared + (countsTheSame ? limits.sameMeasure : 0);
      return shared >= 1 && less <= shared * limits.amountLeftOver && more <= (topic >= 2 ? topic : topic / 2);
    }
  }
}

function byClash(clash: Clash, difference: Difference, claims: readonly Claim[]): Relation | null {
  const { kind } = clash;
  // Two things that differ at once make two rules for two cases: "CSS, 2 spaces" and "PHP, 4 spaces".
  const isAlike = (other: Clash) =>
    other.kind === kind &&
    (kind === 'rival' || (kind === 'amount' && other.mine.amount?.dimension === clash.mine.amount?.dimension));
  if (weightOf(difference.flipped) >= wholeWord || !difference.clashes.slice(1).every(isAlike)) return null;
  if (kind !== 'amount' && (clash.mine.negated || clash.theirs.negated)) return null;

  const isLeftOver = ({ term, negated }: Token) => !clash.job?.has(term) && (!negated || clash.mine.negated);
  const [mine, theirs] = [difference.mine.filter(isLeftOver), difference.theirs.filter(isLeftOver)];
  // A figure belongs to the name before it: "Flask 3.0" and "Flask Login 0.6".
  const isOwnFigure = (figure: Token, rest: readonly Token[]) =>
    rest.some(({ term, name }) => name && term === figure.left);
  if (kind === 'amount' && (isOwnFigure(clash.mine, mine) || isOwnFigure(clash.theirs, theirs))) return null;
  const overlap = overlapOf(difference.shared, mine, theirs);
  const job = weightOf([...difference.mine, ...difference.theirs]) - overlap.less - overlap.more;
  if (!isOneSubject(clash, overlap, job) || areForOtherCases(mine, theirs)) return null;
  if (kind !== 'amount' && claims.some(isAdditive)) return null;
  const [one, other] = [quote([clash.mine]), quote([clash.theirs])].sort();
  const why = `one ${kind === 'rival' ? 'chooses' : 'says'} ${one} and the other ${other}`;
  return {
    kind: 'contradiction',
    why,
    strength: strengthOf({ ...overlap, shared: overlap.shared + 1 }),
    isOfValues: true,
  };
}

function byDenial({ shared, flipped, mine, theirs, apart }: Difference): Relation | null {
  if (apart || [...mine, ...theirs].some(({ term, negated }) => negated && lexicon().undoing.has(term))) return null;
  // Unless all else is the same, one denied word among many is a detail, though a denied tool is not.
  const share = shared * (flipped.some(({ groups }) => groups) ? limits.deniedTool : limits.denied);
  const least = mine.length + theirs.length > 0 ? Math.max(wholeWord, share) : shared * limits.deniedTool;
  if (shared < 1 || weightOf(flipped) < least) return null;
  const overlap = overlapOf(shared, mine, theirs);
  // A ban on something narrower or other than what the second entry asks for is no conflict.
  const beyond = weightOf([...mine, ...theirs].filter(({ role }) => role === 'plain'));
  const isClose = overlap.less <= shared * limits.denialLeftOver && overlap.more <= shared;
  if (!isClose || beyond > shared * limits.denialBeyond || areForOtherCases(mine, theirs)) return null;
  const tools = flipped.filter(({ groups }) => groups).map((tool) => quote([tool]));
  const why =
    tools.length > 1
      ? `they are on opposite sides on ${tools.join(' and ')}`
      : `one is for ${quote(flipped)} and the other against`;
  return { kind: 'contradiction', why, strength: strengthOf({ ...overlap, shared: shared + 1 }) };
}

/** Two clauses contradict when they share a subject and differ in one thing: a value, or yes and no. */
export function contradictionIn(difference: Difference, first: Claim, second: Claim): Relation | null {
  const [clash] = difference.clashes;
  return clash ? byClash(clash, difference, [first, second]) : byDenial(difference);
}
