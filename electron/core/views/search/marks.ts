import type { Run } from '#shared/contract/search';
import { fold } from '#shared/fold';
import { isLetterAt } from './words';

const LEAD = 40;

/** Folds character by character, and notes where in the text each folded unit came from. */
function foldWithOffsets(text: string): { folded: string; offsets: number[] } {
  let folded = '';
  const offsets: number[] = [];
  let offset = 0;
  for (const character of text) {
    folded += fold(character);
    while (offsets.length < folded.length) offsets.push(offset);
    offset += character.length;
  }
  return { folded, offsets: [...offsets, offset] };
}

function windowOf(text: string, spellings: readonly string[], width: number): string {
  if (text.length <= width) return text;
  const folded = fold(text);
  const first = Math.min(...spellings.map((spelling) => folded.indexOf(spelling)).filter((at) => at >= 0), Infinity);
  const wanted = first === Infinity || first < LEAD * 2 ? 0 : first - LEAD;
  const space = text.indexOf(' ', wanted);
  const start = wanted > 0 && space >= 0 && space < first ? space + 1 : wanted;
  const whole = text.slice(start, start + width).replace(/^[\udc00-\udfff]|[\ud800-\udbff]$/g, '');
  return `${start > 0 ? '…' : ''}${whole}${start + width < text.length ? '…' : ''}`;
}

/** The part of a text round its first match, on one line and without Markdown's marks, split at what matched. */
export function markMatches(source: string, spellings: readonly string[], width = 180): Run[] {
  const flat = source
    .replace(/^#{1,6} |\*\*|`/gm, '')
    .replace(/\s+/g, ' ')
    .trim()
    .normalize('NFC');
  const text = windowOf(flat, spellings, width);
  const { folded, offsets } = foldWithOffsets(text);
  const marked = new Uint8Array(text.length);
  for (const spelling of spellings) {
    for (let at = folded.indexOf(spelling); at >= 0; at = folded.indexOf(spelling, at + 1)) {
      const isStray = spelling.length < 4 && isLetterAt(spelling, 0) && isLetterAt(folded, at - 1);
      if (!isStray) marked.fill(1, offsets[at], offsets[at + spelling.length]);
    }
  }
  const runs: Run[] = [];
  for (let start = 0, end = 1; start < text.length; start = end++) {
    while (end < text.length && marked[end] === marked[start]) end++;
    runs.push({ text: text.slice(start, end), matched: marked[start] === 1 });
  }
  return runs;
}
