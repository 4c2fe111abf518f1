import type { Marks } from '#core/model/compost/marks';
import type { Roles } from '#core/model/roles/read-roles';
import { type Finding, finding, placeFrom } from './finding';
import type { Survey } from './survey';

/** An entry that is like a hundred others needs no hundred flags: past this many it gains one only for an entry that has none. */
const MOST_PAIRS = 4;

/** Both sides of each duplicate and contradiction that one agent would read, and that the person has not chosen to keep. */
export function findPairFlags({ files, pairs }: Survey, roles: Roles, { keepsBoth }: Marks): Finding[] {
  const places = new Map<string, { file: string; line: number; pairs: number }>();
  for (const [file, { ids, lines }] of files)
    ids.forEach((id, at) => places.set(id, { file, line: lines[at]!, pairs: 0 }));
  return pairs.flatMap(({ a, b, kind, why, strength, quotes }) => {
    const [first, second] = [places.get(a), places.get(b)];
    if (!first || !second || !roles.areReadTogether(first.file, second.file)) return [];
    if (keepsBoth(a, b)) return [];
    if (first.pairs > 0 && second.pairs > 0 && Math.max(first.pairs, second.pairs) >= MOST_PAIRS) return [];
    first.pairs++;
    second.pairs++;
    const verb = kind === 'duplicate' ? 'Says the same as' : 'Disagrees with';
    const rule = kind === 'contradiction' ? kind : strength === 1 ? 'same-wording' : 'reworded';
    return [
      finding(a, kind, rule, {
        message: `${verb} ${placeFrom(first.file, second)}: ${why}.`,
        other: b,
        quote: quotes[0],
      }),
      finding(b, kind, rule, {
        message: `${verb} ${placeFrom(second.file, first)}: ${why}.`,
        other: a,
        quote: quotes[1],
      }),
    ];
  });
}
