import { type Pose, wobble } from './geometry';
import { type Growth, LEAVES_PER_SPRIG, growSprig, sprigsOf, walk } from './sprig';

const FIRST_NODE = 30;
const NODE_GAP = 23;
/** A file without headings gets short sprigs, so that it still branches. */
const LEAVES_ON_A_BARE_STEM = 5;

const halves = (count: number) => (count > LEAVES_PER_SPRIG ? [Math.ceil(count / 2), Math.floor(count / 2)] : [count]);

/** A heading with more entries than one sprig holds: a limb that forks. */
function growLimb(growth: Growth, from: Pose, sprigs: readonly number[], seed: number): void {
  const node = walk(from, [14], 0, 0.012)[0]!;
  const inner = from.angle < 0 ? 1 : -1;
  growth.stems.push({ points: [from, node], base: 3, tip: 2.4 });
  sprigs.forEach((count, index) => {
    const angle = node.angle + inner * (index ? -34 : 18);
    growSprig(growth, { ...node, angle }, count, index ? 20 : 26, seed + index * 31);
  });
}

/** One stem with a branch for each heading, the first lowest. A branch's place depends only on those before it. */
export function growSapling(counts: readonly number[], seed: number): Growth {
  const growth: Growth = { stems: [], leaves: [] };
  const branches =
    counts.length === 1 ? sprigsOf(counts[0]!, LEAVES_ON_A_BARE_STEM).map((count) => [count]) : counts.map(halves);
  if (branches.length === 0) return growth;
  const sway = wobble(seed, 0) < 0 ? -1 : 1;
  const root = { x: 0, y: 0, angle: sway * (4 + wobble(seed, 1) * 3) };
  const forks = (index: number) => (branches[index]?.length ?? 1) - 1;
  const steps = branches.map((_, index) => {
    if (index === 0) return branches.length === 1 ? 3 : FIRST_NODE + wobble(seed, 2) * 5;
    return NODE_GAP + wobble(seed, 10 + index) * 2 + forks(index - 1) * 12 + forks(index - 2) * 20;
  });
  const nodes = walk(root, steps, -sway * 8, 0.009);
  growth.stems.push({ points: [root, ...nodes], base: 2.4 + branches.flat().length * 0.55, tip: 2 });
  branches.forEach((sprigs, index) => {
    const node = nodes[index]!;
    const side = index % 2 ? sway : -sway;
    const turn = index === branches.length - 1 ? 4 : 66 - index * 2.5 + wobble(seed, 30 + index) * 5;
    const from = { ...node, angle: node.angle + side * turn };
    if (sprigs.length > 1) growLimb(growth, from, sprigs, seed + index * 977);
    else
      growSprig(
        growth,
        from,
        sprigs[0]!,
        (branches.length === 1 ? 13 : 21) + wobble(seed, 50 + index) * 3,
        seed + index * 977,
      );
  });
  return growth;
}
