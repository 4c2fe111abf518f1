export const BOM = '\uFEFF';

/** Where each line starts. The first starts after a byte-order mark. */
export function lineStarts(text: string): number[] {
  const starts = [text.startsWith(BOM) ? 1 : 0];
  for (const ending of text.matchAll(/\r\n?|\n/g)) starts.push(ending.index + ending[0].length);
  return starts;
}

export function toLineFeeds(text: string): string {
  return text.includes('\r') ? text.replace(/\r\n?/g, '\n') : text;
}

/** The ending of the first line, which stands for the file's. */
export function lineEndOf(text: string): '\n' | '\r\n' {
  return text[text.indexOf('\n') - 1] === '\r' ? '\r\n' : '\n';
}

export const hasMixedLineEnds = (text: string) => text.includes('\r') && /(?<!\r)\n|\r(?!\n)/.test(text);

/** For patterns: a list item's bullet or number. */
export const LIST_MARK = String.raw`(?:[-*+]|\d{1,9}[.)])`;
const MARKER = new RegExp(String.raw`^[ \t]*${LIST_MARK}(?:[ \t]+|(?=[\r\n])|$)`);

/** The indent, bullet or number, and following space that open a list item; empty if there is none. */
export function markerOf(source: string): string {
  return MARKER.exec(source)?.[0] ?? '';
}

export const withoutMarker = (source: string) => source.slice(markerOf(source).length);

/** What stands before the first code fence. */
export const beforeFence = (text: string) => text.replace(/(?:```|~~~)[^]*/, '');

/** The backticks or tildes of the code fence that is open after a line, given the one before it. Empty for none. */
export function fenceAfter(open: string, line: string): string {
  const [, mark = '', rest = ''] = /^\s*(`{3,}|~{3,})([^]*)/.exec(line) ?? [];
  if (open) return mark.startsWith(open) && !rest.trim() ? '' : open;
  return rest.includes('`') ? '' : mark;
}

/** A block's text, from its source less the marker. */
export function textOf(source: string, marker: string): string {
  return toLineFeeds(source.slice(marker.length)).trim();
}
