import { DATE, type Reading } from './reading';
import type { Sign } from './sign';
import { finderOf, pattern } from '../phrases';
import { CLOSING_WORK_VERB, LOG_TITLE, WORK_VERB } from './words';

const HAS_DATE = pattern(DATE);
const DATE_CELL = pattern(String.raw`^\W*(${DATE})[\d\s:TZ*_]*$`);
/** Dates in such a table lie ahead, come round again, or belong to something that still holds. */
const NOT_A_LOG = finderOf(`
  due, deadlines?, expir\\p{L}+, renew\\p{L}*, birth\\p{L}*, born, anniversar\\p{L}+, since, joined, upcoming, schedule, planned, target, holidays?
  decisions?, rationale, reasons?, why, lessons?, rules?, correction, preferences?, échéance, décision, frist, 截止, 生日, 决策, 原因, 期限, 理由`);
const OPENS_WITH_WORK = pattern(String.raw`^(?:(?:we|i|successfully|also) )*${WORK_VERB}`);
const CLOSES_WITH_WORK = pattern(String.raw`${CLOSING_WORK_VERB}[.。]?$`);
/** "Created by Ana" and "Updated: May" tell of a thing, and "Merged branches are deleted" states a rule. */
const TELLS_NO_DEED =
  /^(?:(?: [a-z]+)?\**\s*[:：]|-| (?:his|her|my|off|by|with|on|in|at|to|from|for|as|via|using|daily|weekly|monthly|every|when|out)\b|(?: [\w`-]+){1,3} (?:is|are|go|goes|lives?|ha(?:s|ve)|needs?|stays?|gets?|can|cannot|may|will)\b)/i;
/** "Fixed width fonts" has none of these, and "Fixed the parser" or "Fixed `parse`" has. */
const NAMES_A_DEED =
  /^ (?:the|an?|all|some|new|missing|unused|old|\d+) |`|#\d|\.[a-z]{1,4}\b|[a-z][A-Z]|[^\p{sc=Latin}\P{L}]/u;

/** After a date stamp any verb in the past reports work, unless it begins a state that may still hold. */
const DID_SOMETHING =
  /^(?!(?:need|switch|start|join|ask|agree|confirm|discover|notic|prefer|request|approv|marri|diagnos|adopt|stopp|chang)ed\b)(?:[a-z]{3,}ed|set up|sent|posted|met|made)\b/i;

/** The verb with which an entry reports a piece of work, and what follows it. */
export function deedIn({ opening }: Reading): { verb: string; rest: string } | null {
  const verb = OPENS_WITH_WORK.exec(opening)?.[0];
  if (verb) return TELLS_NO_DEED.test(opening.slice(verb.length)) ? null : { verb, rest: opening.slice(verb.length) };
  const closing = CLOSES_WITH_WORK.exec(opening)?.[0];
  return closing ? { verb: closing, rest: opening } : null;
}

/** Whether an entry only reports work that was done. `neighbours` are the entries beside it under the same heading. */
export function logSign(reading: Reading, neighbours: readonly Reading[]): Sign | null {
  const { cells, tableHead, titles, opening } = reading;
  const sign = (rule: Sign['rule'], quote: string, why: string): Sign => ({ kind: 'log', rule, quote, why });
  if (reading.isUnderLasting) return null;
  const date = cells.slice(0, 2).flatMap((cell) => DATE_CELL.exec(cell)?.[1] ?? [])[0];
  if (date)
    return NOT_A_LOG.test(`${tableHead} ${titles[0] ?? ''}`)
      ? null
      : sign('dated-row', date, 'dates a row in a log of past work');
  if (reading.isLasting) return null;
  const deed = cells.length === 0 ? deedIn(reading) : null;
  // A section inside a log that has a subject of its own describes that subject. One that has a date goes on with the log.
  const reach = deed || HAS_DATE.test(titles[0] ?? '') || /[:：]\**$/.test(titles[0] ?? '') ? 2 : 1;
  const title = titles.slice(0, reach).find((each) => LOG_TITLE.test(each));
  if (
    deed &&
    (title || reading.isStamped || NAMES_A_DEED.test(deed.rest) || HAS_DATE.test(deed.rest) || neighbours.some(deedIn))
  )
    return sign('reports-work', deed.verb, 'reports work that was done, and says nothing to do or know');
  const verb = reading.isStamped && neighbours.some(({ isStamped }) => isStamped) && DID_SOMETHING.exec(opening)?.[0];
  if (verb) return sign('reports-work', verb, 'reports what was done on one day');
  if (title) return sign('under-log-title', title, 'heads a log of past work');
  const isLeadIn = neighbours.some((next) => next.titles[0]?.includes(opening)) && LOG_TITLE.test(opening);
  return isLeadIn ? sign('under-log-title', opening, 'introduces a log of past work') : null;
}
