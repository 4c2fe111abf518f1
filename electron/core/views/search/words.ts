import { fold, NOT_ASCII } from '#shared/fold';
import { isQuestion, subjectOf } from './questions';

const UNSPACED = '\\p{Script=Han}\\p{Script=Hiragana}\\p{Script=Katakana}\\p{Script=Hangul}\\p{Script=Thai}ー';
const TERM = new RegExp(
  `[${UNSPACED}]+|(?:(?![${UNSPACED}])[\\p{L}\\p{M}\\p{N}])+(?:\\+\\+|#)?|\\p{Extended_Pictographic}`,
  'gu',
);
const IS_UNSPACED = new RegExp(`[${UNSPACED}]`, 'u');
const LETTER = /[\p{L}\p{N}]/u;
const MOST_TERMS = 12;

const STOP_WORDS = new Set(
  'a an and are at be by did do does for how i in is it my of on or our that the to was we were what when which why with'.split(
    ' ',
  ),
);

/** Whether a word is in a script that puts no spaces between words, or joins particles to them. */
export function isUnspaced(word: string): boolean {
  return IS_UNSPACED.test(word);
}

/** Whether the character at an offset continues a word. Beside an unspaced script, every place is a word's edge. */
export function isLetterAt(text: string, offset: number): boolean {
  const code = text.charCodeAt(offset);
  if (!(code > 127)) return (code >= 97 && code <= 122) || (code >= 48 && code <= 57);
  return LETTER.test(text[offset]!) && !isUnspaced(text[offset]!);
}

/** The words of a query, folded. A question's frame, small words and symbols count only when there is nothing else. */
export function termsOf(query: string): string[] {
  const folded = fold(query).trim();
  const all = folded.match(TERM) ?? (folded ? [folded] : []);
  const subject = isQuestion(folded) ? (subjectOf(folded).match(TERM) ?? []) : [];
  const telling = [subject, all].map((terms) => terms.filter((term) => !STOP_WORDS.has(term)));
  return [...new Set(telling.find((terms) => terms.length > 0) ?? all)].slice(0, MOST_TERMS);
}

/** Every two neighbouring characters. */
export function pairsOf(word: string): string[] {
  const characters = Array.from(word).slice(0, 24);
  return [...new Set(characters.slice(1).map((second, index) => characters[index] + second))];
}

/** Edits between two words, where swapping two neighbours counts as one. */
function distance(a: string, b: string): number {
  const rows = [Array.from({ length: b.length + 1 }, (_, index) => index)];
  for (let i = 1; i <= a.length; i++) {
    const above = rows[i - 1]!;
    const row = [i];
    for (let j = 1; j <= b.length; j++) {
      const swapped = i > 1 && j > 1 && a[i - 1] === b[j - 2] && a[i - 2] === b[j - 1];
      const changed = above[j - 1]! + Number(a[i - 1] !== b[j - 1]);
      row.push(Math.min(above[j]! + 1, row[j - 1]! + 1, changed, swapped ? rows[i - 2]![j - 2]! + 1 : Infinity));
    }
    rows.push(row);
  }
  return rows[a.length]![b.length]!;
}

/** The words of a folded text that a term may be a slip for: one edit away, or two from eight letters up. */
export function nearWords(term: string, text: string): string[] {
  if (!/^\p{L}{4,40}$/u.test(term)) return [];
  const allowed = term.length < 8 ? 1 : 2;
  // One slip leaves one of the first two letters in the first two places, so no list of all words is needed.
  const opening = `[${Array.from(term).slice(0, 2).join('')}]`;
  const isAscii = !NOT_ASCII.test(term);
  const [letter, before, after] = isAscii ? ['[a-z]', '\\b', '\\b'] : ['\\p{L}', '(?<!\\p{L})', '(?!\\p{L})'];
  const rest = `${letter}{${term.length - allowed - 2},${term.length + allowed - 2}}`;
  const pattern = `${before}(?:${opening}${letter}|${letter}${opening})${rest}${after}`;
  const candidates = new Set(text.match(new RegExp(pattern, isAscii ? 'g' : 'gu')));
  const near = [...candidates]
    .map((word) => ({ word, edits: distance(term, word) }))
    .filter(({ edits }) => edits <= allowed);
  const fewest = Math.min(...near.map(({ edits }) => edits));
  return near.filter(({ edits }) => edits === fewest).map(({ word }) => word);
}
