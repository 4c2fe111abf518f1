import { diffArrays } from 'diff';
import { isEntryKind } from '../markdown/content';
import type { Block } from '../markdown/document';
import { keyOf } from './change';
import { blockOverlap, blockSimilarity, blockWordsOf, EDITED } from './similarity';

/** Indexes of one block in the old and the new text. */
export type Pair = readonly [before: number, after: number];

function unchangedPairs(before: readonly string[], after: readonly string[]): Pair[] {
  // Dropping what only one side has keeps a total rewrite from costing the square of its size.
  const shared = (keys: readonly string[], others: Set<string>) =>
    keys.flatMap((key, index) => (others.has(key) ? [index] : []));
  const left = shared(before, new Set(after));
  const right = shared(after, new Set(before));
  const parts = diffArrays(
    left.map((index) => before[index]),
    right.map((index) => after[index]),
    { maxEditLength: 4000 },
  );
  const pairs: Pair[] = [];
  let [old, next] = [0, 0];
  for (const { added, removed, count } of parts ?? []) {
    if (!added && !removed)
      for (let step = 0; step < count; step++) pairs.push([left[old + step]!, right[next + step]!]);
    if (!added) old += count;
    if (!removed) next += count;
  }
  return pairs;
}

/** Of two headings with one title, the one that lives on is the one over the next entry that does. */
function keepHeadingsWithEntries(sides: readonly [readonly Block[], readonly Block[]], pairs: readonly Pair[]): Pair[] {
  return pairs.map((pair, at) => {
    const next = pairs[at + 1];
    const { heading, text } = sides[0][pair[0]]!;
    if (!heading || !next || sides[0][next[0]]!.heading) return pair;
    const last = (side: 0 | 1) =>
      pair[side] + sides[side].slice(pair[side], next[side]).findLastIndex((block) => block.text === text);
    return [last(0), last(1)];
  });
}

const LOOK_AHEAD = 40;
const sameSort = (left: Block, right: Block) =>
  left.kind === right.kind || (isEntryKind(left.kind) && isEntryKind(right.kind));

/** Pairs, in order, the blocks of one changed stretch that are edits of each other. */
function editedPairs(before: readonly Block[], after: readonly Block[], removed: number[], added: number[]): Pair[] {
  if (!removed.length || !added.length) return [];
  const oldWords = removed.map((index) => blockWordsOf(before[index]!.text));
  const newWords = added.map((index) => blockWordsOf(after[index]!.text));
  const score = (old: number, next: number) =>
    sameSort(before[removed[old]!]!, after[added[next]!]!) ? blockOverlap(oldWords[old]!, newWords[next]!) : -1;
  const pairs: Pair[] = [];
  let [oldFloor, newFloor] = [0, 0];
  // One block that stands exactly where another stood has replaced it, however little they share.
  const pairLoners = (oldEnd: number, newEnd: number) => {
    if (oldEnd - oldFloor === 1 && newEnd - newFloor === 1 && score(oldFloor, newFloor) >= 0)
      pairs.push([removed[oldFloor]!, added[newFloor]!]);
  };
  for (let old = 0; old < removed.length; old++) {
    let [best, bestScore] = [-1, EDITED - 1e-9];
    for (let next = newFloor; next < Math.min(added.length, newFloor + LOOK_AHEAD); next++) {
      const found = score(old, next);
      if (found > bestScore) [best, bestScore] = [next, found];
    }
    const later = removed.slice(old + 1, old + LOOK_AHEAD);
    // Pairs keep their order, so this one would rule out any of a later block with one that it passes.
    const passed = Array.from({ length: Math.max(0, best + 1 - newFloor) }, (_, step) => newFloor + step);
    if (best < 0 || later.some((_, step) => passed.some((next) => score(old + 1 + step, next) > bestScore))) continue;
    pairLoners(old, best);
    pairs.push([removed[old]!, added[best]!]);
    [oldFloor, newFloor] = [old + 1, best + 1];
  }
  pairLoners(removed.length, added.length);
  return pairs;
}

/**
 * Like `editedPairs`, for a stretch that ends above an entry which lives on. The headings that this entry had before
 * and has now are one heading, however little their titles share.
 */
function pairsAboveEntry(
  before: readonly Block[],
  after: readonly Block[],
  removed: number[],
  added: number[],
): Pair[] {
  const pairs = editedPairs(before, after, removed, added);
  const oldHeadings = removed.filter((index) => before[index]!.heading);
  const newHeadings = added.filter((index) => after[index]!.heading);
  if (!oldHeadings.length || !newHeadings.length) return pairs;
  const own: Pair = [oldHeadings.at(-1)!, newHeadings.at(-1)!];
  const likeness = ([left, right]: Pair) => blockSimilarity(before[left]!.text, after[right]!.text);
  // Like titles count for more only where a section may have been split or joined, and if they are the more alike.
  const evidence = pairs.filter(
    (pair) =>
      !before[pair[0]]!.heading || (oldHeadings.length !== newHeadings.length && likeness(pair) > likeness(own)),
  );
  const liesApart = ([left, right]: Pair) => (left < own[0] && right < own[1]) || (left > own[0] && right > own[1]);
  if (before[own[0]]!.heading!.level !== after[own[1]]!.heading!.level || !evidence.every(liesApart)) return pairs;
  const [old, next] = [removed.indexOf(own[0]), added.indexOf(own[1])];
  return [
    ...editedPairs(before, after, removed.slice(0, old), added.slice(0, next)),
    own,
    ...editedPairs(before, after, removed.slice(old + 1), added.slice(next + 1)),
  ];
}

/** The blocks that live on from one text to the next, unchanged or edited, in order. Moved blocks are not among them. */
export function alignBlocks(before: readonly Block[], after: readonly Block[]): Pair[] {
  const oldKeys = before.map(({ kind, text }) => keyOf(kind, text));
  const newKeys = after.map(({ kind, text }) => keyOf(kind, text));
  const unchanged = keepHeadingsWithEntries([before, after], unchangedPairs(oldKeys, newKeys));
  const loose = (keys: string[], side: 0 | 1) => {
    const kept = new Set(unchanged.map((pair) => pair[side]));
    return new Set(keys.filter((_, index) => !kept.has(index)));
  };
  const [gone, arrived] = [loose(oldKeys, 0), loose(newKeys, 1)];
  const between = (from: number, to: number, keys: string[], moved: Set<string>) =>
    Array.from({ length: to - from }, (_, step) => from + step).filter((index) => !moved.has(keys[index]!));

  const pairs: Pair[] = [];
  let [old, next] = [0, 0];
  for (const pair of [...unchanged, [before.length, after.length] as const]) {
    const removed = between(old, pair[0], oldKeys, arrived);
    const pairUp = before[pair[0]] && !before[pair[0]]!.heading ? pairsAboveEntry : editedPairs;
    for (const edit of pairUp(before, after, removed, between(next, pair[1], newKeys, gone))) pairs.push(edit);
    pairs.push(pair);
    [old, next] = [pair[0] + 1, pair[1] + 1];
  }
  return pairs.slice(0, -1);
}
