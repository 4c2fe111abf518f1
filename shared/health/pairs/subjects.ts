import { identifiersIn } from '../stale/removals';
import { finderOf } from '../phrases';
import { THRESHOLDS } from '../thresholds';
import type { Claim } from './claim';
import type { Relation } from './relation';
import type { Placed } from './scope';
import { protectLiterals, wordsOf } from './words';

/** "**Owner:** Ana" and "owner: Ana". */
const FIELD = /^\**([^\s:*：]{1,24}(?: [^\s:*：]{1,24}){0,3})\**(?: \([^()]{1,30}\))?\s?[:：]/;
/** "`cache.ts` — keeps answers for a minute" says what one thing is. */
const DEFINED = /^(?:\*\*([^*\n]{1,60})\*\*|(`[^`\n]{1,120}`)) (?:[—–]|--?) /;
/** These words make a rule or a statement of what would else be a jotting. */
const IS_SENTENCE = finderOf(`
  i, me, my, we, s?he, her, his, is, are, has, must, should, needs?, always, never, no, not, don't, only, before, after, when, if, every
  uses?, prefers?, likes?, wants?, keep, avoid, ask, write, run, put, 不要, 必须, 使用, 用, 先`);
const CONDITION = /\b(?:when|if|until|unless|before|after)\b/i;

const termsIn = (text = '') => wordsOf(protectLiterals(text)).flatMap(({ term }) => term || []);
export const fieldOf = ({ text }: Placed) => FIELD.exec(text)?.[1]!.toLowerCase();

/** Whether both name the same file, function or the like. */
export function shareIdentifier(a: Placed, b: Placed): boolean {
  const theirs = identifiersIn(b.text);
  return identifiersIn(a.text).some((name) => theirs.includes(name));
}

function definesOtherThing({ text }: Placed, { terms }: Claim): boolean {
  const [, bold, code] = DEFINED.exec(text) ?? [];
  const subject = termsIn(bold ?? code);
  return subject.length > 0 && !subject.some((term) => terms.has(term));
}

/** Two fields of one record, or a state and the condition that would end it. */
function areOtherFields(a: Placed, b: Placed): boolean {
  const [mine, theirs] = [fieldOf(a), fieldOf(b)];
  if (mine === undefined || theirs === undefined || mine === theirs) return false;
  const areSiblings = a.file === b.file && a.headings.join('\n') === b.headings.join('\n');
  return (
    CONDITION.test(mine) ||
    CONDITION.test(theirs) ||
    (areSiblings && !termsIn(mine).some((term) => termsIn(theirs).includes(term)))
  );
}

/** "No tests for `Cart`" and "Tests exist for `Login`". */
function nameOtherThings(a: Placed, b: Placed): boolean {
  const [mine, theirs] = [identifiersIn(a.text), identifiersIn(b.text)];
  const isIn = (other: Placed) => (name: string) => other.text.toLowerCase().includes(name.toLowerCase());
  return mine.length > 0 && theirs.length > 0 && !mine.some(isIn(b)) && !theirs.some(isIn(a));
}

/** A few words under "**Models:**" and under "**Tests:**" say something of two things, and so do the rows of two tables. */
function completeOtherLeadIns(a: Placed, first: Claim, b: Placed, second: Claim, { kind }: Relation): boolean {
  if (!a.leadIn || !b.leadIn) return false;
  const isSameList = a.leadIn === b.leadIn && (!a.leadIn.includes('|') || a.headings.at(-1) === b.headings.at(-1));
  const areFragments = Math.max(first.terms.size, second.terms.size) < THRESHOLDS.fragmentTerms;
  return !isSameList && a.file === b.file && (areFragments || kind === 'contradiction');
}

/**
 * Whether two entries share only a turn of phrase. Each of "As a baker, I want…" has much of its own, and two jottings
 * such as "Version control: Git" and "Version control integration" have too few words to tell.
 */
function shareOnlyAPhrase(first: Claim, second: Claim): boolean {
  const shared = [...first.terms.keys()].filter((term) => second.terms.has(term)).length;
  const own = Math.min(first.terms.size, second.terms.size) - shared;
  const { formulaOwnTerms, formulaShare, sureTerms, jottingTerms } = THRESHOLDS.phrase;
  if (own >= formulaOwnTerms && shared < (shared + own) * formulaShare && shared < sureTerms) return true;
  return own > 0 && shared < jottingTerms && !IS_SENTENCE.test(first.prose) && !IS_SENTENCE.test(second.prose);
}

/** Whether two entries that are worded alike speak of different things all the same. */
export function haveOtherSubjects(a: Placed, first: Claim, b: Placed, second: Claim, relation: Relation): boolean {
  if (completeOtherLeadIns(a, first, b, second, relation)) return true;
  if (relation.strength === 1) return false;
  return (
    definesOtherThing(a, second) ||
    definesOtherThing(b, first) ||
    areOtherFields(a, b) ||
    (relation.kind === 'duplicate' && !shareIdentifier(a, b) && shareOnlyAPhrase(first, second)) ||
    // Two names for one job are what a clash of values is made of.
    (!relation.isOfValues && nameOtherThings(a, b))
  );
}
