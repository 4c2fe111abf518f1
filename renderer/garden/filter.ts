import type { Vitals } from '#shared/contract/garden';
import type { FlagKind } from '#shared/contract/health';
import { MINUTES_A_DAY } from './tone';

/** Each age with the days since an entry's last change that it covers. */
export const AGES = {
  week: { label: 'Changed this week', from: -Infinity, to: 7 },
  month: { label: 'Changed this month', from: -Infinity, to: 30 },
  'half-year': { label: 'Older than 6 months', from: 183, to: Infinity },
  year: { label: 'Older than a year', from: 365, to: Infinity },
} as const;

/** An empty string lets everything through. */
export interface Filter {
  readonly text: string;
  readonly flag: FlagKind | 'any' | 'pinned' | '';
  readonly agent: string;
  readonly machine: string;
  readonly age: keyof typeof AGES | '';
}

export const NO_FILTER: Filter = { text: '', flag: '', agent: '', machine: '', age: '' };

export type Matcher = (id: string, vitals: Vitals | undefined) => boolean;

export const MATCH_ALL: Matcher = () => true;

export function isFiltering(filter: Filter): boolean {
  return Object.values(filter).some((value: string) => value.trim() !== '');
}

function hasFlag({ flags = [], pinned }: Vitals, flag: Filter['flag']): boolean {
  if (flag === '') return true;
  if (flag === 'pinned') return pinned === true;
  return flag === 'any' ? flags.some((kind) => kind !== 'unconfirmed') : flags.includes(flag);
}

/** `found` holds the entries that have the filter's words, which only the core can tell for long entries. */
export function matcherOf(
  { flag, agent, machine, age }: Filter,
  found: ReadonlySet<string> | null,
  now: number,
): Matcher {
  if (!(found || flag || agent || machine || age)) return MATCH_ALL;
  return (id, vitals) => {
    if (found && !found.has(id)) return false;
    if (!vitals) return !(flag || agent || machine || age);
    const days = (now - vitals.changed) / MINUTES_A_DAY;
    return (
      hasFlag(vitals, flag) &&
      (!agent || vitals.agent === agent) &&
      (!machine || vitals.machine === machine) &&
      (!age || (days >= AGES[age].from && days < AGES[age].to))
    );
  };
}
