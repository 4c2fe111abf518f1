import { useSyncExternalStore } from 'react';
import { DAY_MS } from '#shared/calendar';
import { dayOf, midnight, noonOf } from '#shared/journal/days';

export function daysBetween(from: string, to: string): number {
  return Math.round((Date.parse(to) - Date.parse(from)) / DAY_MS);
}

export function addDays(day: string, days: number): string {
  return dayOf(midnight(Date.parse(noonOf(day)), days));
}

function onFocus(check: () => void) {
  addEventListener('focus', check);
  return () => removeEventListener('focus', check);
}

/** Today's date. A window that stays open overnight catches up when it is next used. */
export function useToday(): string {
  return useSyncExternalStore(onFocus, () => dayOf(Date.now()));
}
