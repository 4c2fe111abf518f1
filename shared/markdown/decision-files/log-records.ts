import { findDate } from './dates';
import { LIST_MARKER, LONGEST_OPENING, type Line, cellsOf, isBlank, isRule } from './lines';

/** What the first line of a logged decision says. */
interface Opening {
  readonly shape: 'heading' | 'triple' | 'stamp' | 'bullet' | 'row';
  /** The log's own name for it, such as `ADR-002` or `D7`. */
  readonly label?: string;
  readonly title: string;
  /** The date as spelt. */
  readonly date?: string;
  readonly people?: string;
}

export interface LogRecord extends Opening {
  readonly lines: readonly Line[];
  /** For a row, the names of the table's columns. */
  readonly columns?: readonly string[];
}

const LABEL = /^\[?((?:ADR|DEC|DR|D|Decision)[- ]?#?\d{1,6}[a-z]?|\d{1,4}(?=[.:] ))\]?(?![\w-])/i;
const STAMP = /^\[(\d{4}-\d\d-\d\d(?:[ T][\d:]{5,8})?)[^\]]{0,12}\]/;
const TRIPLE_START = /^decision(?: ?[[(].*)?:?$/i;
const TITLED_TRIPLE = /^decision ?[:：–—-] +(?=\S)/i;
const TRIPLE_PART =
  /^(?:rationale|reasons?|why|status|options|implementation|implications|context|consequences|alternatives)\b/i;
const DECISION_FIELD = /^(?:[-*+] +)?(?:\*\*)?(?:decision|决策|决定|決定)(?:\*\*)?[:：]/i;
const NOT_DECISIONS =
  /^(?:(?:decision |entry )?template|(?:table of )?contents|legend|index|format|how to)\b|YYYY|^\[date\]/i;
const UNFILLED = /\[YYYY-MM-DD/;
const PREAMBLE = /^log (?:of updates|started|created|initiali[sz]ed)/i;

const opening = (line: Line) => line.text.slice(0, LONGEST_OPENING);
const afterPunctuation = (text: string) => text.replace(/^[\s\]):：.|·*–—-]+/, '').trim();

/** Takes a date off the front of a title, or out of brackets at its end. */
function splitDate(text: string): { title: string; date?: string } {
  const found = findDate(text);
  if (!found) return { title: text };
  const date = text.slice(found.start, found.end);
  if (/^[[(*\s]*$/.test(text.slice(0, found.start))) return { title: afterPunctuation(text.slice(found.end)), date };
  const closing = /[([（]$/.test(text.slice(0, found.start)) && /^[)\]）]$/.test(text.slice(found.end));
  return closing ? { title: text.slice(0, found.start - 1).trim(), date } : { title: text };
}

/** Where the section that a heading opens stops. */
function sectionEnd(lines: readonly Line[], index: number): number {
  const { level } = lines[index]!.heading!;
  let end = index + 1;
  while (end < lines.length && (lines[end]!.heading?.level ?? 7) > level) end++;
  return end;
}

function headingOpening(lines: readonly Line[], index: number): Opening | null {
  const { title: whole, level } = lines[index]!.heading!;
  if (TRIPLE_START.test(whole)) return { shape: 'triple', title: '' };
  const named = TITLED_TRIPLE.exec(whole);
  if (named) return { shape: 'triple', ...splitDate(whole.slice(named[0].length)) };
  const dated = splitDate(whole);
  const label = LABEL.exec(dated.title);
  const rest = label ? splitDate(afterPunctuation(dated.title.slice(label[0].length))) : dated;
  const found: Opening = { shape: 'heading', label: label?.[1], title: rest.title, date: dated.date ?? rest.date };
  if (label || (found.date && found.title)) return found;
  const below = lines.slice(index + 1, sectionEnd(lines, index));
  const firstHeading = below.findIndex((line) => line.heading);
  const own = firstHeading < 0 ? below : below.slice(0, firstHeading);
  const decides =
    own.some((line) => line.zone === 'prose' && DECISION_FIELD.test(opening(line))) ||
    below.some(({ heading }) => heading?.level === level + 1 && TRIPLE_START.test(heading.title));
  return level > 1 && decides ? found : null;
}

function bulletOpening(text: string): Opening | null {
  const stamp = STAMP.exec(text);
  if (stamp) return { shape: 'bullet', date: stamp[1], title: afterPunctuation(text.slice(stamp[0].length)) };
  const lead = /^\*\*([^*]{1,120})\*\*/.exec(text);
  const label = LABEL.exec(lead?.[1] ?? text);
  if (!lead) {
    const dated = splitDate(label ? afterPunctuation(text.slice(label[0].length)) : text);
    return label || dated.date ? { shape: 'bullet', label: label?.[1], ...dated } : null;
  }
  const inner = lead[1]!.slice(label?.[0].length ?? 0);
  const found = findDate(inner);
  if (!label && !found) return null;
  const aside = /\(([^)]*)\)/.exec(inner);
  const date = found ? inner.slice(found.start, found.end) : undefined;
  const strip = (part: string) =>
    part
      .replace(date ?? '', '')
      .replace('[]', '')
      .replace(/^[\s,:：.–—-]+(?:decision:\s*)?|[\s,:：]+$/gi, '');
  const title = strip(inner.replace(aside?.[0] ?? '', '')) || afterPunctuation(text.slice(lead[0].length));
  return { shape: 'bullet', label: label?.[1], date, title, people: strip(aside?.[1] ?? '') || undefined };
}

function stampOpening(line: Line): Opening | null {
  const stamp = line.zone === 'prose' ? STAMP.exec(line.text) : null;
  if (!stamp) return null;
  const title = afterPunctuation(opening(line).slice(stamp[0].length));
  return PREAMBLE.test(title) ? null : { shape: 'stamp', date: stamp[1], title };
}

function rowOpening(cells: readonly string[]): Opening | null {
  const [first = '', second = ''] = cells.map((cell) => cell.slice(0, LONGEST_OPENING));
  if (/\]\(/.test(first)) return null;
  const label = /^\d{1,4}$/.test(first) ? first : LABEL.exec(first)?.[1];
  const { date, title } = splitDate(label ? second : first);
  return date && !title ? { shape: 'row', label, date, title: cells[label ? 2 : 1] ?? '' } : null;
}

const isBullet = (line: Line) => line.zone === 'prose' && !isRule(line) && LIST_MARKER.test(line.text);

/** Whether a line is the first that no longer belongs to the record that `first` opened. */
function ends(shape: Opening['shape'], first: Line, line: Line, previous: Line): boolean {
  if (shape === 'row') return true;
  if (shape === 'bullet') {
    const outdented = /^\S/.test(line.text);
    return outdented && (isBlank(previous) || isBullet(line) || !!line.heading || !!stampOpening(line));
  }
  if (stampOpening(line) && shape !== 'heading') return !(shape === 'triple' && previous.heading);
  if (!line.heading) return false;
  if (shape === 'stamp') return !TRIPLE_PART.test(line.heading.title);
  if (line.heading.level > first.heading!.level) return false;
  return !(shape === 'triple' && TRIPLE_PART.test(line.heading.title));
}

/** A triple's heading says nothing: its date and title are in the first line below. */
function completeTriple(lines: readonly Line[]): Opening {
  const first = lines.slice(1).find((line) => line.text.replace(LIST_MARKER, '').trim() !== '');
  const text = first && !first.heading ? opening(first).replace(LIST_MARKER, '') : '';
  const date = STAMP.exec(lines[0]!.heading!.title.replace(/^decision ?/i, ''))?.[1];
  return { title: text.trim(), date, ...bulletOpening(text), shape: 'triple' };
}

/** Splits a hand-kept log or a memory bank's log into its decisions. Legends, contents and templates are left out. */
export function logRecords(lines: readonly Line[]): LogRecord[] {
  const records: LogRecord[] = [];
  let columns: readonly string[] | undefined;
  /** The date of a heading that holds nothing else, which the decisions below it share. */
  let sharedDate: string | undefined;
  for (let index = 0; index < lines.length;) {
    const line = lines[index]!;
    const cells = cellsOf(line);
    let found: Opening | null;
    if (line.heading) {
      if (line.heading.level > 1 && NOT_DECISIONS.test(line.heading.title)) {
        index = sectionEnd(lines, index);
        continue;
      }
      found = headingOpening(lines, index);
      if (!found) sharedDate = splitDate(line.heading.title).date;
    } else if (isBullet(line)) {
      const text = opening(line).replace(LIST_MARKER, '').trim();
      const continuesLog = text !== '' && (records.length > 0 || sharedDate !== undefined);
      found = /^\[[^\]]*\]\(/.test(text)
        ? null
        : (bulletOpening(text) ?? (continuesLog ? { shape: 'bullet', title: text } : null));
    } else {
      found = cells ? rowOpening(cells) : stampOpening(line);
    }
    columns = cells ? (columns ?? cells) : undefined;
    index++;
    if (!found) continue;
    const own = [line];
    for (let previous = line; index < lines.length && !ends(found.shape, line, lines[index]!, previous); index++) {
      const next = lines[index]!;
      if (found.shape === 'bullet' || !isBlank(next)) previous = next;
      own.push(next);
    }
    while (isBlank(own.at(-1)!) || isRule(own.at(-1)!)) own.pop();
    if (found.shape === 'triple' && !found.title) found = completeTriple(own);
    const isEmpty = UNFILLED.test(opening(line) + found.title) || (found.shape === 'triple' && !found.title);
    if (!isEmpty) records.push({ ...found, date: found.date ?? sharedDate, lines: own, columns });
  }
  return records;
}
