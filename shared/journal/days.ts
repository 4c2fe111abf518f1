import { WEEKDAYS } from '../calendar';
import { CoppiceError } from '../errors';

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
  const [, count, unit] = /^(\d{1,4}) ?(d|days?|w|weeks?)(?: ago)?$/.exec(words) ?? [];
  if (unit) return Number(count) * (unit.startsWith('w') ? 7 : 1);
  const name = words.replace(/^last /, '');
  const weekday = WEEKDAYS.findIndex((known) => name.length >= 3 && known.startsWith(name));
  if (weekday < 0) return null;
  return (now.getDay() - weekday + 7) % 7 || (name === words ? 0 : 7);
}

/** When a day that a person typed begins. A weekday is the latest one, today included. An ISO time is kept as it is. */
export function parseDay(typed: string, now: Date): Date {
  const words = typed.trim().toLowerCase().replace(/\s+/g, ' ');
  const back = daysBack(words, now);
  if (back !== null) return midnight(now, -back);
  const day = /^\d{4}-\d\d-\d\d(?=$|t\d)/.exec(words)?.[0];
  const time = new Date(words === day ? `${day}T00:00:00` : words.toUpperCase());
  if (day && dayOf(`${day}T12:00:00`) === day && !Number.isNaN(time.getTime())) return time;
  throw new CoppiceError(
    'usage',
    `"${typed}" is not a day.`,
    'Write 2026-03-01, today, yesterday, monday or "3 days ago".',
  );
}
