import { WEEKDAYS } from '../calendar';
import { CoppiceError } from '../errors';
import { findDate } from '../markdown/decision-files/dates';

/** `YYYY-MM-DD` in the local time zone. */
export function dayOf(time: Date | string | number): string {
  const date = new Date(time);
  const two = (value: number) => String(value).padStart(2, '0');
  return `${String(date.getFullYear()).padStart(4, '0')}-${two(date.getMonth() + 1)}-${two(date.getDate())}`;
}

/** Midnight, local time, some days after the day that holds `time`. */
export function midnight(time: Date | number, daysLater = 0): Date {
  const date = new Date(time);
  return new Date(date.getFullYear(), date.getMonth(), date.getDate() + daysLater);
}

/** Where something dated only by its day sits on a timeline. Noon keeps the date the same in nearly every zone. */
export function noonOf(day: string): string {
  return new Date(`${day}T12:00:00`).toISOString();
}

function daysBack(words: string, now: Date): number | null {
  if (words === 'today' || words === 'yesterday') return Number(words === 'yesterday');
  const [, count, unit] = /^(\d{1,4}) ?(d|days?|w|weeks?)(?: ago)?$/.exec(words.replace(/^an? /, '1 ')) ?? [];
  if (unit) return Number(count) * (unit.startsWith('w') ? 7 : 1);
  const name = words.replace(/^last /, '');
  const weekday = WEEKDAYS.findIndex((known) => name.length >= 3 && known.startsWith(name));
  if (weekday < 0) return null;
  return (now.getDay() - weekday + 7) % 7 || (name === words ? 0 : 7);
}

const WEEKDAY_FIRST = /^(?:mon|tue|wed|thu|fri|sat|sun)[a-z]*\.?,? /;
/** Far enough back to meet a 29 February. */
const YEARS_BACK = 8;

function wholeDate(text: string) {
  const found = findDate(text);
  return found?.start === 0 && found.end === text.length && found.date.length === 'YYYY-MM-DD'.length ? found : null;
}

/** A date in any spelling that has one meaning. With a month's name and no year, it is the latest such day. */
function writtenDay(typed: string, words: string, now: Date): string | undefined {
  const text = words.replace(WEEKDAY_FIRST, '').replace(/^(\d{1,2})\. (?=[a-z])/, '$1 ');
  const found = wholeDate(text);
  if (found?.ambiguous && found.date !== findDate(text, 'month-first')!.date) {
    const hint = `Write ${found.date} or ${findDate(text, 'month-first')!.date}.`;
    throw new CoppiceError('usage', `"${typed}" is not a day that can be read only one way.`, hint);
  }
  if (found) return found.date;
  const years = Array.from({ length: YEARS_BACK + 1 }, (_, back) => now.getFullYear() - back);
  return years.map((year) => wholeDate(`${text} ${year}`)?.date).find((day) => day && day <= dayOf(now));
}

/** When a day that a person typed begins. A weekday is the latest one, today included. An ISO time is kept as it is. */
export function parseDay(typed: string, now: Date): Date {
  const words = typed.trim().toLowerCase().replace(/\s+/g, ' ');
  const back = daysBack(words, now);
  if (back !== null) return midnight(now, -back);
  const timed = /^(\d{4}-\d\d-\d\d)[t ]\d/.exec(words)?.[1];
  const day = writtenDay(typed, timed ?? words, now);
  const time = new Date(timed ? words.toUpperCase().replace(' ', 'T') : `${day}T00:00:00`);
  if (day && !Number.isNaN(time.getTime())) return time;
  throw new CoppiceError(
    'usage',
    `"${typed}" is not a day.`,
    'Write 2026-03-01, "1 Mar 2026", today, yesterday, monday or "3 days ago".',
  );
}
