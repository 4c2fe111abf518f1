import { isBlank } from './sections';

/** Goes before text that the validator would take for empty: a bare fence, a number, a `TODO:`. */
const LEAD = 'Noted:';
const HEADING = /^([ \t]*)(\\*#{1,6}(?:\s|$))/;
const FENCE = /^([ \t]*)(\\*(?:```|~~~))/;
const ESCAPED = /^([ \t]*)\\(\\*(?:#{1,6}(?:\s|$)|```|~~~))/;

/** LF for every kind of line end, and no control characters, which would make git take the file for binary. */
export function cleanText(text: string): string {
  return (
    text
      .replace(/\r\n?|[\u0085\u2028\u2029\v\f]/g, '\n')
      // oxlint-disable-next-line no-control-regex -- removing control characters is the point
      .replace(/\u001b\[[0-9;?]{0,32}[A-Za-z]|[\u0000-\u0008\u000e-\u001f\u007f\uFEFF]/g, '')
      .trim()
  );
}

export function singleLine(text: string): string {
  return cleanText(text).replace(/\s+/g, ' ');
}

function leavesFenceOpen(lines: readonly string[]): boolean {
  let open = '';
  for (const line of lines) {
    const fence = /^(?:`{3,}|~{3,})/.exec(line.trim())?.[0];
    if (fence && !open) open = fence;
    else if (fence === line.trim() && fence.startsWith(open)) open = '';
  }
  return open !== '';
}

/** Makes any text safe inside a section. `unescapeText` gives back the cleaned text. */
export function escapeText(text: string): string {
  const lines = cleanText(text).split('\n');
  const open = leavesFenceOpen(lines);
  const escaped = lines
    .map((line) => (open || line.trimStart().startsWith('\\') ? line.replace(FENCE, '$1\\$2') : line))
    .map((line) => line.replace(HEADING, '$1\\$2'))
    .join('\n');
  return isBlank(escaped) || escaped.startsWith(`${LEAD}\n`) ? `${LEAD}\n${escaped}` : escaped;
}

export function unescapeText(text: string): string {
  return (text.startsWith(`${LEAD}\n`) ? text.slice(LEAD.length + 1) : text)
    .split('\n')
    .map((line) => line.replace(ESCAPED, '$1$2'))
    .join('\n');
}
