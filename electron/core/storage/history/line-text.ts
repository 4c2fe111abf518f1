import { LIST_MARK } from '#shared/markdown/lines';

/** A shorter line may well be typed again by chance. */
export const DISTINCTIVE_LENGTH = 24;

const MARKERS = new RegExp(String.raw`^\s*(?:${LIST_MARK}\s+){0,4}`);
const NOT_ASCII = /[\u0080-\uffff]/;
const SAYS_SOMETHING = /[^\s!-/:-@[-`{-~§]/;

/** A line without its indent, marker and ending. Empty when only punctuation is left, as of a rule or a fence. */
export function wordingOf(line: string): string {
  const wording = line.replace(MARKERS, '').trimEnd();
  if (!SAYS_SOMETHING.test(wording)) return '';
  return NOT_ASCII.test(wording) ? wording.normalize('NFC') : wording;
}

/** 53 bits from two independent 32-bit hashes. It tells lines apart, and is not secure. */
export function hashOf(text: string): number {
  let low = 0x811c9dc5;
  let high = text.length;
  for (let index = 0; index < text.length; index++) {
    const code = text.charCodeAt(index);
    low = Math.imul(low ^ code, 0x01000193);
    high = Math.imul(high + code, 0x9e3779b1) ^ (high >>> 15);
  }
  return (high >>> 11) * 2 ** 32 + (low >>> 0);
}
