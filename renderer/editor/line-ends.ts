import { toLineFeeds } from '#shared/markdown/lines';

export function lineEndOf(text: string): string {
  return /\r\n?|\n/.exec(text)?.[0] ?? '\n';
}

/** Where a line starts, counting lines from 1. A byte-order mark is not counted. */
export function offsetOfLine(text: string, line: number): number {
  const above = text.replace(/^\uFEFF/, '').split('\n', Math.max(0, line - 1));
  return above.reduce((offset, { length }) => offset + length + 1, 0);
}

/** The offset in `original` of an offset in its LF form. */
function offsetIn(original: string, offset: number): number {
  let at = 0;
  for (let left = offset; left > 0; left--) at += original.startsWith('\r\n', at) ? 2 : 1;
  return at;
}

/** Text fields know only LF. This gives an edited text the line ends that `original` had, line by line. */
export function keepLineEnds(original: string, edited: string, lineEnd = lineEndOf(original)): string {
  if (!original.includes('\r') && lineEnd === '\n') return edited;
  const before = toLineFeeds(original);
  const shorter = Math.min(before.length, edited.length);
  let start = 0;
  while (start < shorter && before[start] === edited[start]) start++;
  let end = 0;
  while (end < shorter - start && before.at(-1 - end) === edited.at(-1 - end)) end++;
  return (
    original.slice(0, offsetIn(original, start)) +
    edited.slice(start, edited.length - end).replaceAll('\n', lineEnd) +
    original.slice(offsetIn(original, before.length - end))
  );
}
