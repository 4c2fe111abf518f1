const WORDS =
  /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}]|(?:(?![\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}])[\p{L}\p{M}\p{N}])+/gu;

/** The opening of a long text says enough about it, and keeps comparing many whole files cheap. */
const COMPARED = 4000;

export const wordsInOrder = (text: string) =>
  text.slice(0, COMPARED).normalize('NFKC').toLowerCase().match(WORDS) ?? [];

export const wordsOf = (text: string): ReadonlySet<string> => new Set(wordsInOrder(text));

/** How much two sets have in common, from 0 to 1: the Dice coefficient. */
export function overlap(left: ReadonlySet<string>, right: ReadonlySet<string>): number {
  let shared = 0;
  for (const member of left) if (right.has(member)) shared++;
  return shared && (2 * shared) / (left.size + right.size);
}

/**
 * How alike two texts are in wording, from 0 to 1.
 * It is blind to meaning, as a diff needs: `compareClaims` tells a repeat from a contradiction.
 */
export function similarity(left: string, right: string): number {
  return left === right ? 1 : overlap(wordsOf(left), wordsOf(right));
}

/** A block's words, and those above its first sub-item. */
export function blockWordsOf(text: string) {
  const [all, end] = [wordsOf(text), text.search(/\n[ \t]+(?:[-*+]|\d+[.)]) /)];
  return { all, lead: end < 0 ? all : wordsOf(text.slice(0, end)) };
}

type BlockWords = ReturnType<typeof blockWordsOf>;

/** Like `overlap`, but an entry stays like itself however many sub-items it gains or loses. */
export function blockOverlap(left: BlockWords, right: BlockWords): number {
  const hasSubItems = left.all !== left.lead || right.all !== right.lead;
  return Math.max(overlap(left.all, right.all), hasSubItems ? overlap(left.lead, right.lead) : 0);
}

export const blockSimilarity = (left: string, right: string) =>
  left === right ? 1 : blockOverlap(blockWordsOf(left), blockWordsOf(right));

/** At this similarity, one text is taken for an edit of the other. */
export const EDITED = 0.4;
