import { DAY_NUMBER, MONTH_NAME, monthNumber } from '../../calendar';

export type DayOrder = 'day-first' | 'month-first';

export interface StatedDate {
  /** ISO 8601 at the precision given, without a zone. */
  readonly date: string;
  /** Offsets of the spelling in the text. */
  readonly start: number;
  readonly end: number;
  /** For a date in figures with the year last: the order it was read in, and whether the other would do as well. */
  readonly order?: DayOrder;
  readonly ambiguous?: boolean;
}

const MONTH = `${MONTH_NAME}\\.?`;

const YEAR_FIRST = /(?<!\d)(\d{4})[-/.年](\d{1,2})[-/.月](\d{1,2})(?!\d)日?(?:[T ](\d{2}:\d{2}(?::\d{2})?))?/;
const COMPACT = /(?<![\d#])((?:19|20)\d\d)(\d\d)(\d\d)(?!\d)/;
const YEAR_LAST = /(?<![\d.])(\d{1,2})([-/.])(\d{1,2})\2(\d{4})(?!\d)/;
const DAY_THEN_NAME = new RegExp(`(?<!\\d)${DAY_NUMBER}[- ](?:of )?${MONTH},?[- ](\\d{4})`, 'i');
const NAME_THEN_DAY = new RegExp(`\\b${MONTH} ${DAY_NUMBER} ?,? (\\d{4})`, 'i');
const NAME_ALONE = new RegExp(`\\b${MONTH} ?,? (\\d{4})`, 'i');

const twoDigits = (value: number) => String(value).padStart(2, '0');

function calendarDay(year: string, month: number, day: number): string | null {
  const real = new Date(Date.UTC(Number(year), month - 1, day));
  if (real.getUTCMonth() !== month - 1 || real.getUTCDate() !== day) return null;
  return `${year}-${twoDigits(month)}-${twoDigits(day)}`;
}

type Reading = Omit<StatedDate, 'start' | 'end'> | null;
const reading = (date: string | null, time?: string): Reading =>
  date ? { date: time ? `${date}T${time}` : date } : null;

function readYearLast([, first, separator, second, year]: readonly string[], preferred: DayOrder): Reading {
  const dayFirst = calendarDay(year!, Number(second), Number(first));
  const monthFirst = calendarDay(year!, Number(first), Number(second));
  // Nobody writes the month first with dots.
  const ambiguous = dayFirst !== null && monthFirst !== null && separator !== '.';
  if (dayFirst && !(ambiguous && preferred === 'month-first')) return { date: dayFirst, order: 'day-first', ambiguous };
  return monthFirst ? { date: monthFirst, order: 'month-first', ambiguous } : null;
}

const SPELLINGS: readonly (readonly [RegExp, (found: readonly string[], order: DayOrder) => Reading])[] = [
  [YEAR_FIRST, ([, year, month, day, time]) => reading(calendarDay(year!, Number(month), Number(day)), time)],
  [COMPACT, ([, year, month, day]) => reading(calendarDay(year!, Number(month), Number(day)))],
  [YEAR_LAST, readYearLast],
  [DAY_THEN_NAME, ([, day, name, year]) => reading(calendarDay(year!, monthNumber(name!), Number(day)))],
  [NAME_THEN_DAY, ([, name, day, year]) => reading(calendarDay(year!, monthNumber(name!), Number(day)))],
  [NAME_ALONE, ([, name, year]) => reading(`${year}-${twoDigits(monthNumber(name!))}`)],
];

/** The first real date in a short text. `order` settles one such as 06/05/2024. */
export function findDate(text: string, order: DayOrder = 'day-first'): StatedDate | null {
  let first: StatedDate | null = null;
  if (!/\d{4}/.test(text)) return null;
  for (const [pattern, read] of SPELLINGS) {
    const found = pattern.exec(text);
    if (!found || (first && first.start <= found.index)) continue;
    const result = read(found, order);
    if (result) first = { ...result, start: found.index, end: found.index + found[0].length };
  }
  return first;
}

/** The order that a log's own unambiguous dates show, if any does. */
export function orderShownBy(spellings: readonly string[]): DayOrder | null {
  return spellings.map((text) => findDate(text)).find((found) => found?.order && !found.ambiguous)?.order ?? null;
}

/** Of the two readings of an ambiguous date, the order of the one nearer to a known time, such as the first commit. */
export function orderNearest(text: string, time: string): DayOrder {
  const distance = (order: DayOrder) => Math.abs(Date.parse(findDate(text, order)?.date ?? '') - Date.parse(time));
  return distance('month-first') < distance('day-first') ? 'month-first' : 'day-first';
}
