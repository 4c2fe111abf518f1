import type { FlagKind } from '../contract/health';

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
