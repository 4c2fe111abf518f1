import type { Plant } from '#shared/contract/garden';
import { fnv1a } from '#shared/hash';
import { type Point, type Pose, advance, angleBetween, distance } from './geometry';
import { growSapling } from './sapling';
import { LEAF_LENGTH, type Stem, sprigsOf } from './sprig';
import { growTree } from './tree';

const MOST_SPRIGS_ON_A_SAPLING = 8;
const ELBOW_ROOM = 11;
const TURNS = [0, 18, -18, 36, -36, 58, -58, 85, -85];
const NEIGHBOURS = [-4097, -4096, -4095, -1, 0, 1, 4095, 4096, 4097];

/** A plant with its root at the origin. */
export interface Shape {
  readonly stems: readonly Stem[];
  readonly leaves: readonly Pose[];
  /** The highest leaf's base, above which buds stand. */
  readonly top: Point;
  /** How far it reaches to either side of the root, and up. */
  readonly reach: number;
  readonly height: number;
}

export function leafCentre(leaf: Pose): Point {
  return advance(leaf, leaf.angle, LEAF_LENGTH * 0.55);
}

/** Turns each leaf on its stalk, as little as will do, until it no longer covers an earlier one. */
function spread(leaves: readonly Pose[]): Pose[] {
  const cells = new Map<number, Point[]>();
  const cellOf = ({ x, y }: Point) => Math.floor(x / ELBOW_ROOM) * 4096 + Math.floor(y / ELBOW_ROOM);
  function roomAround(centre: Point): number {
    const cell = cellOf(centre);
    let room = ELBOW_ROOM;
    for (const offset of NEIGHBOURS) {
      for (const other of cells.get(cell + offset) ?? []) room = Math.min(room, distance(centre, other));
    }
    return room;
  }
  return leaves.map((leaf) => {
    let best = { pose: leaf, room: -1 };
    for (const turn of TURNS) {
      const pose = { ...leaf, angle: leaf.angle + turn };
      const room = roomAround(leafCentre(pose));
      if (room > best.room) best = { pose, room };
      if (room >= ELBOW_ROOM) break;
    }
    const centre = leafCentre(best.pose);
    cells.set(cellOf(centre), [...(cells.get(cellOf(centre)) ?? []), centre]);
    return best.pose;
  });
}

/** The same file with the same number of entries under each heading always has the same shape. */
export function growShape(file: string, counts: readonly number[]): Shape {
  const lopsided = counts.some((count) => count > (counts.length > 1 ? 14 : 40));
  const grow =
    lopsided || counts.flatMap((count) => sprigsOf(count)).length > MOST_SPRIGS_ON_A_SAPLING ? growTree : growSapling;
  const { stems, ...growth } = grow(counts, fnv1a(file));
  const leaves = spread(growth.leaves);
  let top = { x: 0, y: 0 };
  let reach = LEAF_LENGTH;
  let height = LEAF_LENGTH;
  for (const leaf of leaves) {
    const centre = leafCentre(leaf);
    reach = Math.max(reach, Math.abs(centre.x) + LEAF_LENGTH * 0.55);
    height = Math.max(height, LEAF_LENGTH * 0.55 - centre.y);
    if (leaf.y < top.y) top = leaf;
  }
  return { stems, leaves, top, reach, height };
}

/** Each file's last shape, which outlasts any change of its words. */
const lastShapes = new Map<string, { readonly counts: string; readonly shape: Shape }>();

export function shapeOf({ file, branches }: Plant): Shape {
  const counts = branches.map(({ leaves }) => leaves.length);
  if (lastShapes.get(file)?.counts !== counts.join())
    lastShapes.set(file, { counts: counts.join(), shape: growShape(file, counts) });
  return lastShapes.get(file)!.shape;
}

/** How much to scale a shape so that it stands whole in a plot. Small plants are not blown up to fill theirs. */
export function fitOf(shape: Shape, width: number, height: number, largest: number): number {
  return Math.min(largest, width / 2 / shape.reach, height / shape.height);
}

/** The outline of all the wood, as SVG path data. */
export function woodPath(stems: readonly Stem[]): string {
  const format = ({ x, y }: Point) => `${x.toFixed(1)} ${y.toFixed(1)}`;
  return stems
    .map(({ points, base, tip }) => {
      const edge = (side: number) =>
        points.map((point, index) => {
          const along = angleBetween(points[index - 1] ?? point, points[index + 1] ?? point);
          const width = base + ((tip - base) * index) / (points.length - 1);
          return format(advance(point, along + side * 90, width / 2));
        });
      return `M${[...edge(-1), ...edge(1).reverse()].join('L')}Z`;
    })
    .join('');
}
