import { stripVTControlCharacters } from 'node:util';
import { createColors } from 'picocolors';
import { fitIn } from '#shared/shorten';

export const colour = createColors(process.stdout.isTTY === true && !process.env.NO_COLOR);

// oxlint-disable-next-line no-control-regex -- finding control characters is the point
const CONTROLS = /[\u0000-\u0008\u000b-\u001f\u007f-\u009f\u200b\u202a-\u202e\u2066-\u2069\u{e0000}-\u{e007f}]/gu;

/** Memory text is untrusted: what could steer the terminal or hide text is shown by its code point. */
export function plain(text: string): string {
  return text
    .replaceAll('\r\n', '\n')
    .replace(CONTROLS, (found) => `‹U+${found.codePointAt(0)!.toString(16).toUpperCase().padStart(4, '0')}›`);
}

/** Untrusted text on one line of at most `width` characters. */
export function oneLine(text: string, width = 100): string {
  const line = plain(text.slice(0, width * 4)).replace(/\s+/g, ' ');
  return fitIn(line.trim(), width);
}

/** Pads every column but the last. */
export function table(rows: readonly (readonly string[])[]): string[] {
  const width = (cell: string) => stripVTControlCharacters(cell).length;
  const widths: number[] = [];
  for (const row of rows) row.forEach((cell, column) => (widths[column] = Math.max(widths[column] ?? 0, width(cell))));
  return rows.map((row) =>
    row
      .map((cell, column) => (column === row.length - 1 ? cell : cell + ' '.repeat(widths[column]! - width(cell))))
      .join('  ')
      .trimEnd(),
  );
}
