import type { Vitals } from '#shared/contract/garden';

/** How a leaf looks. Each tone has a shape of its own as well as a colour. */
export type Tone = 'new' | 'healthy' | 'unconfirmed' | 'doubtful' | 'withered' | 'pinned';

export const TONE_NAMES: Readonly<Record<Tone, string>> = {
  new: 'new',
  healthy: 'healthy',
  unconfirmed: 'not confirmed lately',
  doubtful: 'needs a look',
  withered: 'no longer true',
  pinned: 'pinned',
};

export const MINUTES_A_DAY = 24 * 60;
const NEW_FOR_DAYS = 30;

/** `now` is in minutes, like `Vitals.changed`. An entry whose vitals have not arrived yet is drawn healthy. */
export function toneOf(vitals: Vitals | undefined, now: number): Tone {
  if (!vitals) return 'healthy';
  const { flags = [] } = vitals;
  if (flags.some((kind) => kind === 'expired' || kind === 'contradiction' || kind === 'overtaken')) return 'withered';
  if (flags.some((kind) => kind !== 'unconfirmed')) return 'doubtful';
  if (vitals.pinned) return 'pinned';
  if (flags.length > 0) return 'unconfirmed';
  return now - vitals.changed < NEW_FOR_DAYS * MINUTES_A_DAY ? 'new' : 'healthy';
}
