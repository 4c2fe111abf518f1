import { deliveriesIn, planIn, type Work } from './plans';
import { readingOf, type Surrounded } from './reading';
import { lookupKeysIn, type Removal, removalsIn } from './removals';
import type { Sign } from './sign';
import { signsIn } from './signs';
import { FOCUS } from './words';

/** Something found in an entry, after that entry's position in its file. */
export type Located<Found> = readonly [position: number, found: Found];

/** What one file tells of work that is planned, under way or over. */
export interface WorkHistory {
  readonly signs: readonly Located<Sign>[];
  readonly plans: readonly Located<Work>[];
  readonly deliveries: readonly Located<Work>[];
  readonly removals: readonly Located<Removal>[];
  /** The entries that open by naming the current focus, with those words. */
  readonly focuses: readonly Located<string>[];
  /** The look-up keys of all the names in it, each between spaces, so that a removal need not parse every file. */
  readonly names: string;
}

export function workHistoryIn(entries: readonly Surrounded[]): WorkHistory {
  const readings = entries.map(readingOf);
  const signs = signsIn(entries, readings);
  function collect<Found>(find: (entry: Surrounded, at: number) => readonly (Found | null | undefined)[]) {
    const located: Located<Found>[] = [];
    for (const [at, entry] of entries.entries())
      for (const found of find(entry, at)) if (found) located.push([at, found]);
    return located;
  }
  const focusIn = (opening: string) => (opening.search(FOCUS) === 0 ? FOCUS.exec(opening)![0] : null);
  return {
    signs: collect((_, at) => [signs[at]]),
    plans: collect((entry, at) => [planIn(entry, readings[at]!)]),
    deliveries: collect((entry, at) =>
      deliveriesIn(entry, readings[at]!, entries[at - 1]?.headings !== entry.headings),
    ),
    removals: collect(removalsIn),
    focuses: collect((_, at) => [focusIn(readings[at]!.opening)]),
    names: ` ${[...new Set(entries.flatMap(lookupKeysIn))].join(' ')} `,
  };
}
