import type { FlagKind } from '#shared/contract/health';

export const FLAG_NAMES: Readonly<Record<FlagKind, string>> = {
  contradiction: 'Contradicted',
  expired: 'Expired',
  superseded: 'Cites a superseded decision',
  'dead-reference': 'Dead reference',
  overtaken: 'Overtaken',
  finished: 'Finished',
  log: 'Work log',
  snapshot: 'Old snapshot',
  ignored: 'Ignored by agents',
  duplicate: 'Duplicate',
  unconfirmed: 'Not confirmed lately',
};

/** `working-style.md › Tools`. */
export function placeOf(file: string, heading: string | undefined): string {
  return heading ? `${file} › ${heading}` : file;
}

/** A table's row is an entry, and without its table would show as raw bars. Any other text is left as it is. */
export function readableRow(text: string): string {
  if (!/^\|.*\|.*$/.test(text)) return text;
  return text
    .split(/(?<!\\)\|/)
    .map((cell) => cell.trim())
    .filter(Boolean)
    .join(' · ');
}
