import { DAY_MS, DAY_NUMBER, MONTH_NAME, monthNumber, WEEKDAYS } from '../../calendar';

/** A date in a text. A month or a quarter stands for its last day. */
export interface DateMention {
  readonly start: number;
  readonly end: number;
  /** YYYY-MM-DD. */
  readonly day: string;
  /** `full` names its year; `yearless` and `relative` are counted from the day of writing. */
  readonly form: 'full' | 'yearless' | 'relative' | 'year';
}

const COUNTS = ['a', 'one', 'two', 'three', 'four', 'five', 'six', 'seven', 'eight', 'nine', 'ten'];
const MONTH = String.raw`${MONTH_NAME}\b\.?`;
const YEAR = String.raw`((?:19|20)\d\d|'\d\d)\b`;
const SEASON_ENDS: Readonly<Record<string, number>> = { spring: 6, summer: 9, autumn: 12, fall: 12, winter: 15 };

const yearOf = (digits: string) => (digits.length === 4 ? Number(digits) : 2000 + Number(digits.slice(-2)));
const endOfMonth = (year: number, month: number) => Date.UTC(year, month, 0);

function timeOf(year: number, month: number, day: number): number {
  const time = Date.UTC(year, month - 1, day);
  return month >= 1 && month <= 12 && new Date(time).getUTCDate() === day ? time : Number.NaN;
}

/** A date with no year is the next such day, unless one passed shortly before the writing. */
function nextFrom(written: Date, inYear: (year: number) => number): number {
  const year = written.getUTCFullYear();
  return [year - 1, year, year + 1].map(inYear).find((time) => time >= written.getTime() - 90 * DAY_MS) ?? Number.NaN;
}

function endOfPeriod(written: Date, period: string, ahead: number): number {
  const [year, month] = [written.getUTCFullYear(), written.getUTCMonth() + 1];
  if (period === 'month') return endOfMonth(year, month + ahead);
  if (period === 'quarter') return endOfMonth(year, (Math.ceil(month / 3) + ahead) * 3);
  if (period === 'year') return endOfMonth(year + ahead, 12);
  if (period === 'sprint') return written.getTime() + (ahead + 1) * 21 * DAY_MS;
  return written.getTime() + (((7 - written.getUTCDay()) % 7) + 7 * ahead) * DAY_MS;
}

type Reader = (parts: string[], written: Date) => number;
const spelling = (form: DateMention['form'], source: string, read: Reader) => ({
  form,
  pattern: new RegExp(source, 'g'),
  read,
});

/** The most exact first; a later spelling never reads text that an earlier one took. */
const SPELLINGS = [
  spelling('full', String.raw`(?<![\w/.-])(\d{4})[-/.](\d\d?)[-/.](\d\d?)(?![\d/]|[-.]\w)`, ([y, m, d]) =>
    timeOf(+y!, +m!, +d!),
  ),
  spelling('full', String.raw`(\d{4}) ?[年년] ?(\d\d?) ?[月월](?: ?(\d\d?) ?[日号일]|[底末])?`, ([y, m, d]) =>
    d ? timeOf(+y!, +m!, +d) : endOfMonth(+y!, +m!),
  ),
  // Where day and month could be either way round, the later reading is taken, so nothing is flagged early.
  spelling(
    'full',
    String.raw`(?<![\w/.-])(\d\d?)(?:[-/.](\d\d?)[-/.](20\d\d)|/(\d\d?)/(\d\d))\b`,
    ([a, b, y, shortB, shortY]) => {
      const [year, other] = [yearOf(y ?? shortY!), Number(b ?? shortB)];
      return Math.max(timeOf(year, +a!, other) || 0, timeOf(year, other, +a!) || 0) || Number.NaN;
    },
  ),
  spelling('full', String.raw`\b${DAY_NUMBER}\.?(?: of |[ -])?${MONTH},?[ -]?${YEAR}`, ([d, m, y]) =>
    timeOf(yearOf(y!), monthNumber(m!), +d!),
  ),
  spelling('full', String.raw`\b${MONTH} (?:\d\d? ?[-–] ?|the )?${DAY_NUMBER},? ${YEAR}`, ([m, d, y]) =>
    timeOf(yearOf(y!), monthNumber(m!), +d!),
  ),
  spelling('full', String.raw`\b${MONTH} ?,? (?:of )?${YEAR}`, ([m, y]) => endOfMonth(yearOf(y!), monthNumber(m!))),
  spelling(
    'full',
    String.raw`(?<![\w/.-])(?:(20\d\d)-(0[1-9]|1[0-2])|(0?[1-9]|1[0-2])/(20\d\d))(?![\w/-])`,
    ([y, m, m2, y2]) => endOfMonth(Number(y ?? y2), Number(m ?? m2)),
  ),
  spelling('full', String.raw`\b(?:([qh])([1-4])(?: of |[ /-])${YEAR}|(20\d\d)[ -]?q([1-4]))`, ([kind, n, y, y2, n2]) =>
    endOfMonth(yearOf(y ?? y2!), Number(n ?? n2) * (kind === 'h' ? 6 : 3)),
  ),
  spelling('full', String.raw`\b(spring|summer|autumn|fall|winter) (?:of )?${YEAR}`, ([season, y]) =>
    endOfMonth(yearOf(y!), SEASON_ENDS[season!]!),
  ),
  spelling('yearless', String.raw`\b${DAY_NUMBER} (?:of )?${MONTH}`, ([d, m], written) =>
    nextFrom(written, (year) => timeOf(year, monthNumber(m!), +d!)),
  ),
  spelling('yearless', String.raw`\b${MONTH} ${DAY_NUMBER}\b`, ([m, d], written) =>
    nextFrom(written, (year) => timeOf(year, monthNumber(m!), +d!)),
  ),
  spelling('yearless', String.raw`(\d\d?)月(?:(\d\d?)[日号]|[底末])`, ([m, d], written) =>
    nextFrom(written, (year) => (d ? timeOf(year, +m!, +d) : endOfMonth(year, +m!))),
  ),
  spelling(
    'yearless',
    String.raw`(?<=\b(?:until|till|through|by|end of|mid|late|early)[ -])(?:${MONTH}|q([1-4])\b)`,
    ([m, quarter], written) => nextFrom(written, (year) => endOfMonth(year, m ? monthNumber(m) : +quarter! * 3)),
  ),
  spelling(
    'year',
    String.raw`(?<=\b(?:until|till|through|end of) )(20\d\d)\b(?![-/.]\d| [a-z]+s\b)|(20\d\d)年[底末]`,
    ([y, y2]) => endOfMonth(Number(y ?? y2), 12),
  ),
  spelling(
    'relative',
    String.raw`\b(this|next|(?:end|rest) of (?:the|this)) (week|month|quarter|year|sprint)(?:end)?\b`,
    ([which, period], written) => endOfPeriod(written, period!, which === 'next' ? 1 : 0),
  ),
  spelling('relative', '([本这下今来])个?([周週月])(?![一二三四五六日])', ([which, period], written) =>
    endOfPeriod(written, period === '月' ? 'month' : 'week', /[下来]/.test(which!) ? 1 : 0),
  ),
  spelling(
    'relative',
    String.raw`\b(?:(?:the|for) (?:next|coming)|for another) (\d\d?|${COUNTS.join('|')}|few|couple of) (day|week|month)s?\b`,
    ([count, unit], written) => {
      const number = Number(count) || (COUNTS.includes(count!) ? Math.max(1, COUNTS.indexOf(count!)) : 4);
      return written.getTime() + number * (unit === 'day' ? 1 : unit === 'week' ? 7 : 31) * DAY_MS;
    },
  ),
  spelling(
    'relative',
    String.raw`\b(?:(next) |this |(?<=\b(?:until|till) ))(${WEEKDAYS.join('|')})\b`,
    ([next, name], written) =>
      written.getTime() + (((WEEKDAYS.indexOf(name!) - written.getUTCDay() + 6) % 7) + (next ? 8 : 1)) * DAY_MS,
  ),
  spelling(
    'relative',
    String.raw`\b(tomorrow|tonight|today)\b(?!')|(明天|明日)`,
    ([word], written) => written.getTime() + (word === 'today' || word === 'tonight' ? 0 : DAY_MS),
  ),
];

/**
 * The dates in a lower-case text, in order. General date parsers give a month its first day and guess the order of
 * day and month, and either would call an entry expired too soon.
 */
export function datesIn(text: string, written: Date): DateMention[] {
  const found: DateMention[] = [];
  const taken: [number, number][] = [];
  for (const { form, pattern, read } of SPELLINGS) {
    for (const match of text.matchAll(pattern)) {
      const [start, end] = [match.index, match.index + match[0].length];
      if (taken.some(([from, to]) => start < to && end > from)) continue;
      taken.push([start, end]);
      const time = read(match.slice(1), written);
      if (!Number.isNaN(time)) found.push({ start, end, form, day: new Date(time).toISOString().slice(0, 10) });
    }
  }
  return found.sort((a, b) => a.start - b.start);
}
