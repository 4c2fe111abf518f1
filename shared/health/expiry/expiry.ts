import { beforeFence } from '../../markdown/lines';
import { HAS_DATE } from './cues';
import { type DateMention, datesIn } from './dates';
import { cueExtent, inSentence, setsAnEnd } from './sets-an-end';

/** The last day on which an entry holds. */
export interface Deadline {
  /** YYYY-MM-DD. */
  readonly day: string;
  /** The date as the entry spells it. */
  readonly phrase: string;
  /** The date with the words that make it an end, such as "until 3 May", exactly as they stand in the entry. */
  readonly quote: string;
  /** Whether the day was counted from when the entry was written. */
  readonly counted: boolean;
}

const READ = 2000;

/** A quick test that rules out most entries. */
export function mayExpire(text: string): boolean {
  return HAS_DATE.test(text.slice(0, READ));
}

/**
 * When an entry stops being true: the last of its deadlines and of the ends of its temporary states. A date in a
 * story about the past is no deadline, and nor is one that is a value. Relative dates count from `written`.
 */
export function deadlineOf(text: string, written: Date): Deadline | null {
  if (!mayExpire(text)) return null;
  const prose = beforeFence(text.slice(0, READ));
  // Each piece becomes one character of `lower`, so that a place there leads back to the entry's own words.
  const pieces = prose.match(/\s+|\S/g) ?? [];
  const lower = pieces.map((piece) => (piece.trim() ? piece.toLowerCase()[0] : ' ')).join('');
  const wordsAt = (start: number, end: number) => pieces.slice(start, end).join('').replace(/\.$/, '');

  let last: DateMention | null = null;
  for (const mention of datesIn(lower, written)) {
    if ((!last || mention.day > last.day) && setsAnEnd(inSentence(lower, mention))) last = mention;
  }
  if (!last) return null;
  const { back, on } = cueExtent(inSentence(lower, last));
  return {
    day: last.day,
    phrase: wordsAt(last.start, last.end).replace(/\s+/g, ' '),
    quote: wordsAt(last.start - back, last.end + on),
    counted: last.form === 'relative' || last.form === 'yearless',
  };
}
