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
  duplicate: 'Duplicate',
  unconfirmed: 'Not confirmed lately',
};

/** `working-style.md › Tools`. */
export function placeOf(file: string, heading: string | undefined): string {
  return heading ? `${file} › ${heading}` : file;
}
