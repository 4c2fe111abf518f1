import { keepBest } from './signature';

/** How many index rows are read for one entry, and how many of the best matches are then compared in full. */
function effortFor(count: number): { visits: number; kept: number } {
  return count <= 2000
    ? { visits: 4000, kept: 16 }
    : count <= 10_000
      ? { visits: 600, kept: 6 }
      : { visits: 200, kept: 3 };
}

/**
 * Yields, for each signature in turn, the positions of the earlier ones that are worth comparing. The work for one entry is bounded:
 * its rarest keys are read first, and of a key that thousands share only the latest rows.
 */
export function* candidatesOf(signatures: readonly (readonly number[])[]): Generator<number[]> {
  const { visits, kept } = effortFor(signatures.length);
  const postings = new Map<number, number[]>();
  const scores = new Float32Array(signatures.length);
  const touched = new Int32Array(visits);
  const lengths = Int32Array.from(signatures, (keys) => keys.length);
  const listOf = (key: number) => postings.get(key) ?? postings.set(key, []).get(key)!;
  for (const [later, keys] of signatures.entries()) {
    const lists = keys.map(listOf).sort((a, b) => a.length - b.length);
    let count = 0;
    let left = visits;
    for (let at = 0; at < lists.length; at++) {
      const list = lists[at]!;
      const share = Math.min(list.length, Math.ceil(left / Math.min(3, lists.length - at)));
      const weight = 1 / Math.log2(3 + list.length);
      for (let row = list.length - share; row < list.length; row++) {
        const earlier = list[row]!;
        if (scores[earlier] === 0) touched[count++] = earlier;
        scores[earlier]! += weight;
      }
      left -= share;
      list.push(later);
    }
    const best: { earlier: number; score: number }[] = [];
    for (let at = 0; at < count; at++) {
      const earlier = touched[at]!;
      const score = (scores[earlier]! * scores[earlier]!) / lengths[earlier]!;
      if (best.length < kept || score > best[kept - 1]!.score) keepBest(best, { earlier, score }, kept);
      scores[earlier] = 0;
    }
    yield best.map(({ earlier }) => earlier);
  }
}
