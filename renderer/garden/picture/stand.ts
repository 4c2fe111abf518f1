import type { Point } from '../layout/geometry';
import type { Layout, Plot, Row } from '../layout/rows';
import { type Shape, fitOf, leafCentre, shapeOf } from '../layout/shape';
import { type LeafLook, type Scene, looksOf } from '../scene';

/** A plant as it stands somewhere: `x` and `y` are its root. */
export interface Stand extends Point {
  readonly shape: Shape;
  readonly looks: readonly LeafLook[];
  readonly scale: number;
}

export interface PlacedLeaf extends Point {
  readonly look: LeafLook;
  readonly radius: number;
}

/** Room above the highest leaf for buds. */
const BUD_ROOM = 10;

/** Places a plot's plant, measured from the corner of its strip. */
export function standIn(scene: Scene, row: Row, plot: Plot, zoom: number): Stand | null {
  const plant = scene.plants.get(plot.file);
  if (!plant) return null;
  const shape = shapeOf(plant);
  const scale = fitOf(shape, plot.width - 6 * zoom, row.headroom - BUD_ROOM * zoom, zoom * 1.4);
  return { shape, scale, looks: looksOf(scene, plant), x: plot.x + plot.width / 2, y: row.ground };
}

/** The leaves that can be pointed at: those that the filter lets through. */
export function leavesOf({ shape, looks, scale, x, y }: Stand): PlacedLeaf[] {
  return looks.flatMap((look, index) => {
    const centre = leafCentre(shape.leaves[index]!);
    return look.faded ? [] : [{ look, x: x + centre.x * scale, y: y + centre.y * scale, radius: 13 * scale }];
  });
}

/** The plots that touch a rectangle of the whole picture, each with the left edge of its strip. */
export function plotsWithin({ rows }: Layout, from: Point, to: Point) {
  return rows
    .filter((row) => row.y <= to.y && row.y + row.height >= from.y)
    .flatMap((row) => row.strips.flatMap((strip) => strip.plots.map((plot) => ({ row, plot, left: strip.x }))))
    .filter(({ plot, left }) => left + plot.x <= to.x && left + plot.x + plot.width >= from.x);
}

export function leavesWithin(scene: Scene, layout: Layout, from: Point, to: Point): PlacedLeaf[] {
  return plotsWithin(layout, from, to).flatMap(({ row, plot, left }) => {
    const stand = standIn(scene, row, plot, layout.zoom);
    return stand ? leavesOf({ ...stand, x: stand.x + left, y: stand.y + row.y }) : [];
  });
}
