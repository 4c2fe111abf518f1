import { maskSecretShapes } from '../safety/secret-shapes';

const LONGEST = 100;

/** An entry's first sentence, cut at a word if it is long. It stands as the quote where the whole entry is at fault. */
export function openingOf(text: string): string {
  const [sentence = ''] = maskSecretShapes(text.slice(0, 1000)).split(/(?<=\p{L}{3}[.!?])\s|(?<=。)|\n/u, 1);
  return sentence.length <= LONGEST
    ? sentence
    : sentence.slice(0, LONGEST).replace(/(?<=.{40})\s\S*$|[\ud800-\udbff]$/, '');
}
