export interface Point {
  readonly x: number;
  readonly y: number;
}

/** A place and a heading. Angles are in degrees: 0 points up, and positive turns clockwise. */
export interface Pose extends Point {
  readonly angle: number;
}

const RADIANS = Math.PI / 180;

export function advance({ x, y }: Point, angle: number, length: number): Point {
  return { x: x + Math.sin(angle * RADIANS) * length, y: y - Math.cos(angle * RADIANS) * length };
}

export function angleBetween(from: Point, to: Point): number {
  return Math.atan2(to.x - from.x, from.y - to.y) / RADIANS;
}

export function distance(from: Point, to: Point): number {
  return Math.hypot(to.x - from.x, to.y - from.y);
}

export function between(from: Point, to: Point, share: number): Point {
  return { x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share };
}

export function centreOf(points: readonly Point[]): Point {
  const mean = (axis: keyof Point) => points.reduce((sum, point) => sum + point[axis], 0) / points.length;
  return { x: mean('x'), y: mean('y') };
}

/** Whether a point lies inside the loop that the outline closes. */
export function encloses(outline: readonly Point[], { x, y }: Point): boolean {
  let inside = false;
  outline.forEach((from, index) => {
    const to = outline.at(index - 1)!;
    if (from.y > y !== to.y > y && x < from.x + ((to.x - from.x) * (y - from.y)) / (to.y - from.y)) inside = !inside;
  });
  return inside;
}

/** A number from -1 to 1 that depends only on its arguments, so that one part of a plant never disturbs another. */
export function wobble(seed: number, index: number): number {
  let mixed = Math.imul(seed ^ Math.imul(index + 1, 0x9e3779b1), 0x85ebca6b);
  mixed = Math.imul(mixed ^ (mixed >>> 15), 0xc2b2ae35);
  return ((mixed ^ (mixed >>> 13)) >>> 0) / 2 ** 31 - 1;
}
