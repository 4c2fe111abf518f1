import { WORD_BREAKS } from '../word-breaks';

const UNSPACED = /^[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}]/u;

/** The source of a pattern for any of some phrases, parted by commas, as whole words. A phrase may be a pattern itself. */
export function anyOf(list: string): string {
  const phrases = list.trim().split(/\s*[,\n]\s*/);
  const spaced = phrases.filter((phrase) => !UNSPACED.test(phrase)).join('|');
  const unspaced = phrases.filter((phrase) => UNSPACED.test(phrase));
  return `(?:${[`(?<![^${WORD_BREAKS}])(?:${spaced})(?![^${WORD_BREAKS}])`, ...unspaced].join('|')})`;
}

export const pattern = (source: string) => new RegExp(source, 'iu');
export const finderOf = (list: string) => pattern(anyOf(list));
