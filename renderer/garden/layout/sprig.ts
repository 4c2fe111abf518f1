import { type Point, type Pose, advance, wobble } from './geometry';

export const LEAF_LENGTH = 22;
export const LEAVES_PER_SPRIG = 7;

/** A length of wood that tapers from `base` to `tip` pixels across. */
export interface Stem {
  readonly points: readonly Point[];
  readonly base: number;
  readonly tip: number;
}

/** Leaves are in the order of the file's entries. */
export interface Growth {
  readonly stems: Stem[];
  readonly leaves: Pose[];
}

/** Walks an axis that bends towards `lean`, as shoots bend to the light, and gives the pose after each step. */
export function walk(from: Pose, steps: readonly number[], lean: number, bend: number): Pose[] {
  const poses: Pose[] = [];
  let pose = from;
  for (const step of steps) {
    const angle = pose.angle + (lean - pose.angle) * Math.min(1, step * bend);
    pose = { ...advance(pose, (pose.angle + angle) / 2, step), angle };
    poses.push(pose);
  }
  return poses;
}

/** Adds a twig with leaves on alternate sides and one at its end. */
export function growSprig(growth: Growth, from: Pose, count: number, stalk: number, seed: number): void {
  const steps = Array.from({ length: count }, (_, index) => (index === 0 ? stalk : index === count - 1 ? 6 : 7.6));
  const nodes = walk(from, steps, from.angle * 0.2, 0.008);
  const outer = from.angle < 0 ? -1 : 1;
  growth.stems.push({ points: [from, ...nodes], base: 1.3 + count * 0.14, tip: 0.9 });
  nodes.forEach((node, index) => {
    const turn = index === count - 1 ? 0 : (index % 2 ? -outer : outer) * (58 - index * 2);
    growth.leaves.push({ ...node, angle: node.angle + turn + wobble(seed, index) * 7 });
  });
}

/** Shares a heading's entries among sprigs. Only the last one changes when an entry is added. */
export function sprigsOf(count: number, size = LEAVES_PER_SPRIG): number[] {
  return Array.from({ length: Math.ceil(count / size) }, (_, index) => Math.min(size, count - index * size));
}
