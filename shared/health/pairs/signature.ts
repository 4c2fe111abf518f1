import type { Claim } from './claim';
import { signatureKeyOf } from './lexicon/key';

const MAX_KEYS = 24;

/**
 * The keys under which an entry is indexed; entries that share none are never compared. The first is its wording.
 * Rival tools share a key, so "Use npm" finds "Use pnpm".
 */
export function signatureOf({ wording, statements, opaque }: Claim): number[] {
  const keys = new Set([signatureKeyOf(`=${wording}`)]);
  for (const { tokens } of opaque ? [] : statements) {
    for (const { key, groups } of tokens) {
      keys.add(key);
      if (groups) for (const group of groups) if (group.kind === 'rival') keys.add(group.key);
    }
  }
  return [...keys].slice(0, MAX_KEYS);
}

/** Many signatures in one array, each led by its length: quick to store, load and scan. */
export function packSignatures(signatures: readonly ArrayLike<number>[]): Int32Array {
  const packed = new Int32Array(signatures.reduce((sum, keys) => sum + keys.length + 1, 0));
  let at = 0;
  for (const keys of signatures) {
    packed[at] = keys.length;
    packed.set(keys, at + 1);
    at += keys.length + 1;
  }
  return packed;
}

export function unpackSignatures(packed: Int32Array): Int32Array[] {
  const signatures: Int32Array[] = [];
  for (let at = 0; at < packed.length; at += packed[at]! + 1)
    signatures.push(packed.subarray(at + 1, at + 1 + packed[at]!));
  return signatures;
}

/** Which list of packed signatures one is in, and which of that list it is. */
export interface Match {
  readonly list: number;
  readonly position: number;
}

/** The signatures that are most like one, best first. One pass, with no index to build. Few lists are asked about. */
export function nearestTo(
  keys: readonly number[],
  lists: readonly Int32Array[],
  limit: number,
  accepts: (list: number) => boolean = () => true,
): Match[] {
  const wanted = new Set(keys);
  const sieve = new Uint8Array(4096);
  for (const key of keys) sieve[key & 4095] = 1;
  const best: (Match & { score: number })[] = [];
  let least = 0;
  lists.forEach((packed, list) => {
    for (let at = 0, position = 0; at < packed.length; at += Math.max(0, packed[at]!) + 1, position++) {
      const end = Math.min(at + packed[at]!, packed.length - 1);
      let shared = 0;
      for (let next = at + 1; next <= end; next++)
        if (sieve[packed[next]! & 4095] && wanted.has(packed[next]!)) shared++;
      const score = shared && (shared * shared) / (end - at);
      if (score <= least) continue;
      if (!accepts(list)) return;
      keepBest(best, { list, position, score }, limit);
      if (best.length === limit) least = best[limit - 1]!.score;
    }
  });
  return best;
}

/** Of a key that more signatures share, only the latest are read. */
const ROWS_PER_KEY = 100;

/** Like `nearestTo`, for many questions: each costs the same however many signatures there are. Gives their positions. */
export function indexSignatures(signatures: readonly (readonly number[])[]) {
  const rows = new Map<number, number[]>();
  for (const [position, keys] of signatures.entries())
    for (const key of keys) (rows.get(key) ?? rows.set(key, []).get(key)!).push(position);
  return (keys: readonly number[], limit: number): number[] => {
    const shared = new Map<number, number>();
    for (const key of keys)
      for (const position of rows.get(key)?.slice(-ROWS_PER_KEY) ?? [])
        shared.set(position, (shared.get(position) ?? 0) + 1);
    const best: { position: number; score: number }[] = [];
    for (const [position, count] of shared)
      keepBest(best, { position, score: count ** 2 / signatures[position]!.length }, limit);
    return best.map(({ position }) => position);
  };
}

/** Puts an item in its place in a short list that is sorted by falling score. Of equals, the earlier stays. */
export function keepBest<Item extends { readonly score: number }>(best: Item[], item: Item, limit: number): void {
  if (best.length === limit && item.score <= best[limit - 1]!.score) return;
  const place = best.findIndex(({ score }) => score < item.score);
  best.splice(place < 0 ? best.length : place, 0, item);
  if (best.length > limit) best.pop();
}
