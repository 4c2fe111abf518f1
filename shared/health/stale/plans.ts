import { wordsOf } from '../pairs/words';
import { THRESHOLDS } from '../thresholds';
import { doneTitleOf, isTicked } from './finished';
import { deedIn } from './log';
import type { Reading, Surrounded } from './reading';
import { anyOf, finderOf, pattern } from '../phrases';
import { DONE, PLAN_TITLE, UNDER_WAY, UNREAL, WORK_VERB } from './words';

/** A piece of work, by the terms of its subject. */
export interface Work {
  readonly terms: readonly string[];
  readonly quote: string;
}

const PLANNED = pattern(String.raw`^(?:${UNDER_WAY}|${anyOf('to-?do, next, planned, goal')}(?=\W*[:：]))`);
const DELIVERED = finderOf(
  'implemented, what works, implémentée?s?, implementad[oa]s?, umgesetzt, реализовано, 已实现, 実装済み?',
);
/** These say that there is work, and not what it is. */
const NO_SUBJECT = new RegExp(
  `${PLANNED.source}|${DELIVERED.source}|${DONE}|${WORK_VERB}|${anyOf('implement(?:ing|ation)?, add(?:ing)?, build, creat(?:e|ing), fix, finish, set up, 实现, 添加')}`,
  'giu',
);
const SUBJECT_LENGTH = 120;

function workIn(text: string): Work | null {
  const quote = text
    .split('\n', 1)[0]!
    .replace(/^(?:\[.\]|[^\p{L}\p{N}`])+/u, '')
    .slice(0, SUBJECT_LENGTH);
  const subject = quote.replace(NO_SUBJECT, ' ').replace(/\([^)]*\)?|\*/g, ' ');
  const terms = [
    ...new Set(wordsOf(subject).flatMap(({ term, weight }) => (weight >= THRESHOLDS.tellingWord ? term : []))),
  ];
  return terms.length >= THRESHOLDS.plan.leastTerms ? { terms, quote: quote.replace(/[\s*]+$/, '') } : null;
}

/** The work that an entry calls planned or under way. */
export function planIn({ text }: Surrounded, reading: Reading): Work | null {
  const { prose, opening, titles } = reading;
  if (isTicked(reading) || reading.isLasting || reading.isUnderLasting || deedIn(reading)) return null;
  return prose.startsWith('[ ]') || PLANNED.test(opening) || PLAN_TITLE.test(titles[0] ?? '') ? workIn(text) : null;
}

/** The work that an entry calls done. The first entry under a heading also speaks for that heading. */
export function deliveriesIn({ text }: Surrounded, reading: Reading, isFirst: boolean): Work[] {
  const [title = ''] = reading.titles;
  const isUnderDone = (DELIVERED.test(title) && !UNREAL.test(title)) || doneTitleOf(reading) !== undefined;
  const isDone = !reading.prose.startsWith('[ ]') && (isUnderDone || isTicked(reading) || deedIn(reading) !== null);
  const isTitleDone = isFirst && isUnderDone && (DELIVERED.test(title) || doneTitleOf(reading) === title);
  return [isDone ? workIn(text) : null, isTitleDone ? workIn(title) : null].filter((work) => work !== null);
}

/** Whether finished work is the work that was planned: it has the plan's words, and not many more. */
export function fulfils(done: Work, plan: Work): boolean {
  const shared = plan.terms.filter((term) => done.terms.includes(term)).length;
  const { leastTerms, shareOfPlan, shareOfDone } = THRESHOLDS.plan;
  return shared >= leastTerms && shared >= plan.terms.length * shareOfPlan && shared >= done.terms.length * shareOfDone;
}
