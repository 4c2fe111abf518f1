import { type DayOrder, findDate, orderNearest, orderShownBy } from '../markdown/decision-files/dates';
import { type Family, type Reading, withAnchors } from './decision';
import { type Fields, type Parts, fieldNamed, firstSentence, partsOf, plainWords, unwrap } from './fields';
import { LIST_MARKER, LONGEST_OPENING, type Line, cellsOf, linesOf } from '../markdown/decision-files/lines';
import { type LogRecord, logRecords } from '../markdown/decision-files/log-records';
import { mentionsOf } from './mentions';
import { statusOf, wasNeverAccepted } from './status';
import { rejectedOptions, splitOutcome } from './options';
import { decisionDialect } from '../markdown/decision-files/recognise';

/** What settles a date such as 06/05/2024 when its own file does not. */
export interface DateHints {
  /** The order that other records in the same folder use. */
  readonly order?: DayOrder | null;
  readonly firstCommitted?: string;
}

type Head = Pick<Reading, 'family' | 'label' | 'title' | 'line' | 'text'> & { date?: string; people?: string };

const short = (text = '') => text.slice(0, LONGEST_OPENING);
const joined = (...texts: (string | undefined)[]) => texts.filter(Boolean).join('\n\n');

function complete(head: Head, parts: Parts, hints: DateHints): Reading {
  const { fields, rest } = parts;
  const fallback = head.family === 'memory-bank' ? 'month-first' : 'day-first';
  const dateIn = (text = '') => {
    const order = hints.order ?? (hints.firstCommitted ? orderNearest(short(text), hints.firstCommitted) : fallback);
    return findDate(short(text), order)?.date ?? null;
  };
  const outcome = splitOutcome(fields.choice ?? '');
  const ownStatus = short(fields.status).split(/super[sc]ed|amend|revert|\[/i)[0];
  return {
    ...head,
    anchor: null,
    date: dateIn(fields.date) ?? dateIn(head.date) ?? dateIn(ownStatus),
    updated: dateIn(fields.updated) ?? dateIn(short(fields.date).split(/updated|revised/i)[1]),
    reviewBy: dateIn(fields.reviewBy),
    status: statusOf(fields.status ?? ''),
    neverAccepted: wasNeverAccepted(fields.status ?? ''),
    context: fields.context ?? '',
    choice: outcome.choice || rest,
    why: joined(outcome.because, fields.why),
    consequences: fields.consequences ?? '',
    rejected: rejectedOptions(fields),
    evidence: unwrap(fields.evidence ?? ''),
    people: plainWords(fields.people ?? head.people ?? '').replaceAll('\n', ', ') || null,
    project: short(fields.project) || null,
    agent: short(fields.agent) || null,
    machine: short(fields.machine) || null,
    checkpoint: short(fields.checkpoint) || null,
    recordedAt:
      /^\d{4}-.{15,19}Z$/.test(fields.recordedAt ?? '') && Date.parse(fields.recordedAt!)
        ? new Date(fields.recordedAt!).toISOString()
        : null,
    cites: Object.fromEntries(
      Array.from((fields.cites ?? '').matchAll(/^(.{1,200})@([0-9a-f]{12})$/gm), ([, file, hash]) => [file!, hash!]),
    ),
    mentions: mentionsOf(head.title, parts),
  };
}

const NUMBER_IN_TITLE = /^(?:\[?(?:[A-Z]{2,10}-)?ADR[- ]?#?\d{1,8}\]?[\s:：.–—-]+|\d{1,4}(?:[.:]| [–—-]) +)/i;

function familyOf(stem: string, lines: readonly Line[]): Family {
  if (/^\d{8}-/.test(stem)) return 'log4brains';
  if (lines.some((line) => fieldNamed(cellsOf(line)?.[0] ?? '') === 'status')) return 'table';
  const isMadr = lines.some(({ zone, heading }) => zone === 'front-matter' || heading?.title === 'Decision Outcome');
  return isMadr ? 'madr' : 'nygard';
}

function readRecord(path: string, source: string, lines: readonly Line[], hints: DateHints): Reading {
  const stem = path.replace(/^.*\//, '').replace(/\.[^.]*$/, '');
  const titleLine = lines.find(({ heading }) => heading && (heading.level === 1 || !fieldNamed(heading.title)));
  const parts = partsOf(lines.filter((line) => line !== titleLine));
  const named = findDate(stem);
  const dated = named?.start === 0;
  const number = /^(?:(?:[a-z]{1,12}-)?(?:adr|dr|dec)[-_]?\d+|\d+)/i.exec(stem)?.[0];
  const fromName = stem.slice(dated ? named.end : number?.length).replace(/[-_]+/g, ' ');
  const title = plainWords((titleLine?.heading?.title ?? parts.fields.title ?? '').replace(NUMBER_IN_TITLE, ''));
  const head: Head = {
    family: familyOf(stem, lines),
    label: dated ? stem : (number?.replace(/^0+(?=\d)/, '') ?? null),
    title: title || fromName.trim() || stem,
    date: dated ? stem : undefined,
    line: 1,
    text: source,
  };
  return complete(head, parts, hints);
}

function rowParts({ lines, columns = [] }: LogRecord): Parts {
  const fields: Fields = {};
  cellsOf(lines[0]!)!.forEach((cell, column) => {
    const name = fieldNamed(columns[column] ?? '');
    if (name) fields[name] ??= cell;
  });
  return { fields, rest: '', prose: [{ ...lines[0]!, text: cellsOf(lines[0]!)!.slice(2).join('; ') }] };
}

/** A bullet is its own text: there is no heading to take the title from, and its children may be fields. */
function bulletParts({ lines, title }: LogRecord): Parts {
  const [first, ...rest] = lines.map((line) => ({ ...line, text: line.text.replace(/^[ \t]{1,4}/, '') }));
  const from = first!.text.indexOf(title);
  const text = from < 0 ? first!.text.replace(LIST_MARKER, '') : first!.text.slice(from);
  const unpaired = text.split('**').length % 2 === 0;
  return partsOf([{ ...first!, text: unpaired ? text.replace('**', '') : text }, ...rest]);
}

function readLogged(record: LogRecord, family: Family, sourceLines: readonly string[], hints: DateHints): Reading {
  const { shape, lines } = record;
  const inline = shape === 'bullet' || shape === 'stamp';
  let parts: Parts;
  if (shape === 'row') parts = rowParts(record);
  else if (inline) parts = bulletParts(record);
  else parts = partsOf(shape === 'triple' ? lines : lines.slice(1));
  const wrapped = inline && !lines[0]!.text.includes(`${record.title}**`) ? unwrap(parts.rest)[0] : undefined;
  const stated = (shape === 'row' ? parts.fields.choice : wrapped) || record.title || parts.fields.choice || 'Decision';
  const head: Head = {
    family,
    label: record.label ?? null,
    title: plainWords(lines[0]!.heading?.title.includes(record.title) ? stated : firstSentence(stated)),
    date: record.date,
    people: record.people,
    line: lines[0]!.number,
    text: sourceLines.slice(lines[0]!.number - 1, lines.at(-1)!.number).join('\n'),
  };
  const reading = complete(head, parts, hints);
  return { ...reading, choice: reading.choice.replace(/^(?:[-*+] +)?\[\d{4}-[^\]]{5,30}\][ -]*/, '') };
}

/** The decisions in a record or a log, in the file's order; none for any other file. */
export function readDecisions(path: string, text: string, hints: DateHints = {}): Reading[] {
  const dialect = decisionDialect(path, text);
  if (!dialect) return [];
  const source = text.replace(/^\uFEFF/, '').replace(/\r\n?/g, '\n');
  const lines = linesOf(source);
  if (dialect === 'adr') return [readRecord(path, source, lines, hints)];
  const records = logRecords(lines);
  const order = orderShownBy(records.map(({ date }) => date ?? '')) ?? hints.order;
  const family = /(?:^|\/)memory-bank\/|decisionLog\.md$/.test(path) ? 'memory-bank' : 'log';
  const sourceLines = source.split('\n');
  return withAnchors(records.map((record) => readLogged(record, family, sourceLines, { ...hints, order })));
}

/** The order of day and month that a folder's records show, where any does. */
export function orderOfRecords(texts: readonly string[]): DayOrder | null {
  return orderShownBy(texts.map((text) => /^\W{0,6}date\W.{0,60}/im.exec(text)?.[0] ?? ''));
}
