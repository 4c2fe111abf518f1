import { type Point, type Pose, advance, angleBetween, between, centreOf, distance, wobble } from './geometry';
import { type Growth, growSprig, sprigsOf } from './sprig';

const GOLDEN_ANGLE = 137.508;

/** Evenly spread places in a crown that stands on a trunk. */
function crownOf(count: number, spacing: number, seed: number): Point[] {
  const radius = spacing * Math.sqrt(count);
  return Array.from({ length: count }, (_, index) => {
    const reach = spacing * Math.sqrt(index + 0.5);
    const { x, y } = advance({ x: 0, y: 0 }, index * GOLDEN_ANGLE + wobble(seed, 0) * 180, reach);
    return { x: x * (1.04 + (0.14 * y) / radius), y: y * 0.96 - radius * 1.22 - 26 };
  });
}

/** Where to divide a run of sprigs: between two headings if it holds several, and as near the middle as can be. */
function divide(headings: readonly number[], first: number, end: number): number {
  const middle = (first + end) >> 1;
  for (let offset = 0; offset <= end - middle; offset++) {
    const found = [middle - offset, middle + offset].find(
      (cut) => cut > first && cut < end && headings[cut] !== headings[cut - 1],
    );
    if (found !== undefined) return found;
  }
  return middle;
}

function curve(from: Pose, to: Point): Point[] {
  const control = advance(from, from.angle, distance(from, to) * 0.4);
  return [0, 0.25, 0.5, 0.75, 1].map((share) =>
    between(between(from, control, share), between(control, to, share), share),
  );
}

/** For a long file: fills a crown with sprigs, then forks the trunk so that each heading gets a bough of its own. */
export function growTree(counts: readonly number[], seed: number): Growth {
  const sprigs = counts.flatMap((count) => sprigsOf(count));
  const headings = counts.flatMap((count, heading) => sprigsOf(count).map(() => heading));
  const fullness = sprigs.reduce((sum, count) => sum + count, 0) / sprigs.length;
  const growth: Growth = { stems: [], leaves: [] };
  const girth = (carried: number) => 0.6 + Math.sqrt(carried * (0.6 + fullness / 4));

  function fork(from: Pose, sites: readonly Point[], first: number, depth: number): void {
    const centre = centreOf(sites);
    const count = sprigs[first]!;
    const share = sites.length > 1 ? 0.42 : Math.max(0.05, 1 - (count * 3.8 + 14) / distance(from, centre));
    const to = between(from, centre, share);
    const points = curve(from, to);
    const angle = angleBetween(to, centre);
    growth.stems.push({ points, base: girth(sites.length) * (depth ? 1 : 1.35), tip: girth(sites.length) * 0.85 });
    if (sites.length === 1) return growSprig(growth, { ...to, angle }, count, 7, seed + first * 977);

    // Sites are fanned out as seen from the fork, so that boughs do not cross.
    const bearing = (site: Point) => ((angleBetween(to, site) - angle + 540) % 360) - 180;
    const fanned = sites.map((site) => ({ site, bearing: bearing(site) })).sort((a, b) => a.bearing - b.bearing);
    const ordered = fanned.map(({ site }) => site);
    const cut = divide(headings, first, first + sites.length) - first;
    const pose = { ...to, angle: angleBetween(points[3]!, to) };
    fork(pose, ordered.slice(0, cut), first, depth + 1);
    fork(pose, ordered.slice(cut), first + cut, depth + 1);
  }

  const spacing = 12 + 2.3 * Math.ceil(fullness);
  fork({ x: 0, y: 0, angle: wobble(seed, 1) * 9 }, crownOf(sprigs.length, spacing, seed), 0, 0);
  return growth;
}
