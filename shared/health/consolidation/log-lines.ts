import { plainForm } from './true-copies';

/** An entry that records one event, or several that were folded. */
export interface LogLine {
  /** What it says, less its time. */
  readonly event: string;
  readonly first: string;
  readonly last: string;
  readonly times: number;
  /** Its text, less the note of an earlier folding. */
  readonly text: string;
}

const TIME = /(?<![\w/-])(\d{4}-\d\d-\d\d)(?:[ T]\d\d:\d\d(?::\d\d(?:\.\d+)?)?Z?)?(?![\w/-])/;
const FOLDED = / \((\d+) times since (\d{4}-\d\d-\d\d)\)$/;
const NOT_AN_EVENT = /\b(?:until|till|due|by|deadline|expires?|before|through|next)\b[^.]{0,20}$/i;

export function logLineOf(entry: string): LogLine | null {
  const folded = FOLDED.exec(entry);
  const text = folded ? entry.slice(0, folded.index) : entry;
  const time = text.length < 1000 && !text.includes('\n') ? TIME.exec(text) : null;
  if (!time || NOT_AN_EVENT.test(text.slice(0, time.index))) return null;
  const event = plainForm(text.replace(TIME, ' '));
  if (!/\p{L}/u.test(event)) return null;
  return { event, first: folded?.[2] ?? time[1]!, last: time[1]!, times: Number(folded?.[1] ?? 1), text };
}

/** One line for several of the same event: the latest, with how often and since when. */
export function foldLines(lines: readonly LogLine[]): string {
  const latest = lines.reduce((best, line) => (line.last >= best.last ? line : best));
  const first = lines.map((line) => line.first).sort()[0];
  return `${latest.text} (${lines.reduce((sum, { times }) => sum + times, 0)} times since ${first})`;
}
