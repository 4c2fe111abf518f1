const WORDS =
  /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}]|(?:(?![\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}])[\p{L}\p{M}\p{N}])+/gu;

const wordsOf = (text: string) => new Set(text.normalize('NFKC').toLowerCase().match(WORDS));

/**
 * How alike two texts are in wording, from 0 to 1. From 0.5 up, one may be an edit of the other.
 * It is blind to meaning, as a diff needs: `compareClaims` tells a repeat from a contradiction.
 */
export function similarity(a: string, b: string): number {
  if (a === b) return 1;
  const first = wordsOf(a);
  const second = wordsOf(b);
  let shared = 0;
  for (const word of first) if (second.has(word)) shared++;
  return shared === 0 ? 0 : (2 * shared) / (first.size + second.size);
}
