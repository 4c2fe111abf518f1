import { linesOf } from './lines';
import { logRecords } from './log-records';

const RECORD_FOLDER = /(?:^|[-_. ])(?:adrs?|decisions?)(?:$|[-_. ])/i;
const NUMBERED_NAME = /^(?:(?:[a-z]{1,12}[-_])?(?:adr|dr|dec)[-_]?)?\d{1,8}(?:[-_. ]|$)/i;
const NAMED_RECORD = /^(?:[a-z]{1,12}[-_])?adr[-_]?\d/i;
/** A dated name is a record's, even where the decision is about a template. */
const NOT_A_RECORD = /^(?:readme|index|skill|agents|claude|gemini)$|^(?!\d{4}-?\d\d-?\d\d-).*template/i;
const LOG_NAME = /^(?:[a-z0-9]{1,20}[-_ ])?(?:decisions|decisions?[-_ ]?log)$|^决策(?:记录)?$/i;

const STATUS_HEADING = /^(?:#{2,3} +status[ \t]*$|status\r?\n-{3})/im;
const DECISION_HEADING = /^(?:#{2,3} +decision(?: outcome)?[ \t]*$|decision\r?\n-{3})/gim;

function hasRecordHeadings(text: string): boolean {
  if (!STATUS_HEADING.test(text) || !text.match(DECISION_HEADING)) return false;
  // Skills often quote a record's template in a fence.
  const titles = linesOf(text).map((line) => line.heading?.title.toLowerCase());
  return (
    titles.includes('status') && titles.filter((title) => /^decision(?: outcome)?$/.test(title ?? '')).length === 1
  );
}

/** Whether a file is one decision record, a log of many, or neither. `path` uses `/`. */
export function decisionDialect(path: string, text: string): 'adr' | 'decision-log' | null {
  const folders = path.split('/');
  const name = /^(.*)\.(?:md|markdown)$/i.exec(folders.pop()!)?.[1];
  if (name === undefined || NOT_A_RECORD.test(name)) return null;
  const isFiled = NUMBERED_NAME.test(name) && folders.slice(-2).some((folder) => RECORD_FOLDER.test(folder));
  if (isFiled || NAMED_RECORD.test(name)) return text.trim() ? 'adr' : null;
  if (LOG_NAME.test(name)) return decisionSpans(text).length > 0 ? 'decision-log' : null;
  return hasRecordHeadings(text) ? 'adr' : null;
}

/** The lines of each decision in a log, from 1, in order and never overlapping. */
export function decisionSpans(text: string): { firstLine: number; lastLine: number }[] {
  return logRecords(linesOf(text)).map(({ lines }) => ({
    firstLine: lines[0]!.number,
    lastLine: lines.at(-1)!.number,
  }));
}
