/** `Map.groupBy`, which Node 18 and Chromium 114 lack. */
export function groupBy<Item, Key>(items: Iterable<Item>, keyOf: (item: Item) => Key): Map<Key, Item[]> {
  const groups = new Map<Key, Item[]>();
  for (const item of items) {
    const key = keyOf(item);
    if (!groups.get(key)?.push(item)) groups.set(key, [item]);
  }
  return groups;
}

export function unique<Item>(items: Iterable<Item>): Item[] {
  return [...new Set(items)];
}

/** How often each item occurs. */
export function tally<Item>(items: Iterable<Item>): Map<Item, number> {
  const counts = new Map<Item, number>();
  for (const item of items) counts.set(item, (counts.get(item) ?? 0) + 1);
  return counts;
}

export const isObject = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

/** Joins each `from` to one `to`, and each `to` to one `from`, the highest score first. */
export function matchBest<Item>(candidates: { from: Item; to: Item; score: number }[]): Map<Item, Item> {
  const [matches, taken] = [new Map<Item, Item>(), new Set<Item>()];
  for (const { from, to } of candidates.sort((a, b) => b.score - a.score)) {
    if (matches.has(from) || taken.has(to)) continue;
    matches.set(from, to);
    taken.add(to);
  }
  return matches;
}

/** Orders by code unit, as ids, paths and ISO times need; `localeCompare` differs between machines. */
export function compareText(left: string, right: string): number {
  return left < right ? -1 : left > right ? 1 : 0;
}
