import type { Vitals } from '#shared/contract/garden';
import type { FlagKind } from '#shared/contract/health';

/** How a leaf looks. Each tone has a shape of its own as well as a colour. */
export type Tone = 'new' | 'healthy' | 'unconfirmed' | 'doubtful' | 'spent' | 'withered' | 'pinned';

export const TONE_NAMES: Readonly<Record<Tone, string>> = {
  new: 'new',
  healthy: 'healthy',
  unconfirmed: 'not confirmed lately',
  doubtful: 'needs a look',
  spent: 'past work',
  withered: 'no longer true',
  pinned: 'pinned',
};

/** The tone that each flag gives its leaf. Of several flags, the first in this table decides. */
export const FLAG_TONES: Readonly<Record<FlagKind, Tone>> = {
  contradiction: 'withered',
  expired: 'withered',
  overtaken: 'withered',
  finished: 'spent',
  log: 'spent',
  snapshot: 'spent',
  superseded: 'doubtful',
  'dead-reference': 'doubtful',
  ignored: 'doubtful',
  duplicate: 'doubtful',
  unconfirmed: 'unconfirmed',
};
const FLAG_KINDS = Object.keys(FLAG_TONES) as FlagKind[];

export const flagsWithTone = (tone: Tone) => FLAG_KINDS.filter((kind) => FLAG_TONES[kind] === tone);
export const worstFlagOf = ({ flags }: Vitals) => flags && FLAG_KINDS.find((kind) => flags.includes(kind));

/** Whether a leaf is flagged for more than its age. */
export const isAiling = (tone: Tone) => tone === 'doubtful' || tone === 'spent' || tone === 'withered';

export const MINUTES_A_DAY = 24 * 60;
const NEW_FOR_DAYS = 30;

/** `now` is in minutes, like `Vitals.changed`. An entry whose vitals have not arrived yet is drawn healthy. */
export function toneOf(vitals: Vitals | undefined, now: number): Tone {
  if (!vitals) return 'healthy';
  const flag = worstFlagOf(vitals);
  if (flag && isAiling(FLAG_TONES[flag])) return FLAG_TONES[flag];
  if (vitals.pinned) return 'pinned';
  if (flag) return 'unconfirmed';
  return now - vitals.changed < NEW_FOR_DAYS * MINUTES_A_DAY ? 'new' : 'healthy';
}
