import type { Entry } from '../../markdown/document';
import { LASTING, LASTING_TITLE } from './words';

export type Surrounded = Pick<Entry, 'text' | 'headings' | 'leadIn' | 'wholeFile'>;

/** An entry as the rules for work history read it. */
export interface Reading {
  /** Its start, up to any code block, with code spans blanked out at their own length. */
  readonly prose: string;
  /** The first line of that, less a tick box, a date stamp, signs and emphasis before its first word. */
  readonly opening: string;
  readonly isStamped: boolean;
  /** Its lead-in and headings, the nearest first. They stop at one that introduces something lasting. */
  readonly titles: readonly string[];
  /** Whether it stands directly under a heading such as "Lessons". */
  readonly isUnderLasting: boolean;
  /** The cells of a table row, and the head of its table. */
  readonly cells: readonly string[];
  readonly tableHead: string;
  /** Whether it teaches, orders or points to something. */
  readonly isLasting: boolean;
}

/** An entry's point is made early. Reading no further keeps the cost of a huge one small. */
const READ = 600;

export const DATE = String.raw`(?:\d{4}[-/.年]\d\d?[-/.月]\d\d?日?|\d\d?[/.]\d\d?[/.]\d{4}|(?:\d\d? )?(?:jan|f[eé]v|feb|m[aä]r|a[pvb]r|ma[yi]|ju[nli]|a[uo][gû]|ago|sep|o[ck]t|nov|d[eéi][cz])\p{L}{0,6}\.? (?:\d\d?,? )?\d{4})`;
const STAMP = new RegExp(String.raw`^${DATE}(?:[ T]\d\d?:\d\d(?::\d\d)?(?: ?[a-z]{1,3}\b)?)?`, 'iu');
const BEFORE_WORDS = /^(?:\[[ xX]\]|[^\p{L}\p{N}`])+/u;
/** These verbs open a standing order, and hardly ever a task. */
const ORDERS = /^(?:keep|use|follow|treat|ask|when|if|before|only) /i;
const POINTS = /^(?:see|voir|siehe|ver|см\.)\s?[:\s]|^(?:详见|参见|参照)/iu;

export function readingOf({ text, headings, leadIn = '' }: Surrounded): Reading {
  const prose = text
    .slice(0, READ)
    .replace(/(?:```|~~~)[^]*/, '')
    .replace(/`[^`\n]+`/g, (span) => `\`${'_'.repeat(span.length - 2)}\``);
  const first = prose.split('\n', 1)[0]!.replace(BEFORE_WORDS, '');
  const opening = first.replace(STAMP, '').replace(BEFORE_WORDS, '');
  const isRow = leadIn.includes('|') && text.includes('|');
  const above = [...(leadIn && !isRow ? [leadIn] : []), ...[...headings].reverse()].map((title) => title.slice(0, 200));
  const lasting = above.findIndex((title) => LASTING_TITLE.test(title));
  return {
    prose,
    opening,
    isStamped: !isRow && opening !== first,
    titles: lasting < 0 ? above : above.slice(0, lasting),
    isUnderLasting: lasting === 0,
    cells: isRow
      ? prose
          .replace(/^\s*\||\|\s*$/g, '')
          .split(/(?<!\\)\|/)
          .map((cell) => cell.trim())
      : [],
    tableHead: isRow ? leadIn : '',
    isLasting: LASTING.test(prose) || POINTS.test(opening) || ORDERS.test(opening),
  };
}

/** The entry's own words for a part of its `prose`, in which code is blanked out. */
export function quoteFrom({ text }: Surrounded, { prose }: Reading, part: string): string {
  const start = prose.indexOf(part);
  return text.slice(start, start + part.length).trim();
}
