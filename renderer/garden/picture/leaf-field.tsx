import { type CSSProperties, type PointerEvent, type ReactNode, useState } from 'react';
import { LeafCard } from '../close-up';
import { type Point, distance, encloses } from '../layout/geometry';
import { addToBasket, clickLeaf, select } from '../store';
import type { PlacedLeaf } from './stand';

/** How far the pointer moves before a click becomes a lasso, and how near a small leaf counts as on it. */
const SLACK = 7;

interface Props {
  /** At least the leaves within a rectangle, measured from the field's corner. */
  readonly leavesWithin: (from: Point, to: Point) => readonly PlacedLeaf[];
  /** Takes plain clicks instead of the leaves, where those are too small to aim at. */
  readonly onPoint?: (point: Point) => void;
  readonly style: CSSProperties;
  readonly children: ReactNode;
}

function pointOf(event: PointerEvent): Point {
  const { left, top } = event.currentTarget.getBoundingClientRect();
  return { x: event.clientX - left, y: event.clientY - top };
}

/** Makes the leaves drawn in it answer to hover, click and lasso. It aims by geometry, so the nearest leaf wins. */
export function LeafField({ leavesWithin, onPoint, style, children }: Props) {
  const [hovered, setHovered] = useState<{ readonly leaf: PlacedLeaf; readonly client: Point } | null>(null);
  const [trail, setTrail] = useState<readonly Point[]>([]);

  function leafAt(point: Point): PlacedLeaf | undefined {
    return leavesWithin(point, point)
      .filter((leaf) => distance(leaf, point) <= Math.max(SLACK, leaf.radius))
      .sort((a, b) => distance(a, point) - distance(b, point))[0];
  }

  function lassoed(): string[] {
    const corner = (pick: typeof Math.min) => ({
      x: pick(...trail.map(({ x }) => x)),
      y: pick(...trail.map(({ y }) => y)),
    });
    return leavesWithin(corner(Math.min), corner(Math.max))
      .filter((leaf) => encloses(trail, leaf))
      .map(({ look }) => look.leaf.id);
  }

  function press(event: PointerEvent) {
    if (event.button !== 0 || (event.target as Element).closest('button')) return;
    event.currentTarget.setPointerCapture(event.pointerId);
    setTrail([pointOf(event)]);
  }

  function move(event: PointerEvent) {
    const point = pointOf(event);
    if (trail.length > 0) {
      setTrail((before) =>
        before.length > 0 && distance(before.at(-1)!, point) >= SLACK ? [...before, point] : before,
      );
      return;
    }
    const leaf = leafAt(point);
    if (leaf?.look === hovered?.leaf.look) return;
    const client = leaf && { x: event.clientX - point.x + leaf.x, y: event.clientY - point.y + leaf.y };
    setHovered(leaf && client ? { leaf, client } : null);
  }

  function release(event: PointerEvent) {
    const [start] = trail;
    if (!start) return;
    setTrail([]);
    setHovered(null);
    if (trail.length > 2) return addToBasket(lassoed());
    if (onPoint && !event.shiftKey) return onPoint(start);
    const leaf = leafAt(start);
    if (leaf) clickLeaf(leaf.look.leaf.id, event);
    else if (!event.shiftKey) select(null);
  }

  return (
    <div
      className="leaf-field"
      style={style}
      data-aim={onPoint ? 'plant' : hovered ? 'leaf' : undefined}
      onPointerDown={press}
      onPointerMove={move}
      onPointerUp={release}
      onPointerCancel={() => setTrail([])}
      onPointerLeave={() => setHovered(null)}
      onWheel={() => setHovered(null)}
    >
      {children}
      <svg className="leaf-field-marks" aria-hidden>
        {trail.length > 2 && <polygon className="lasso" points={trail.map(({ x, y }) => `${x},${y}`).join(' ')} />}
        {hovered && (
          <circle className="leaf-hovered" cx={hovered.leaf.x} cy={hovered.leaf.y} r={hovered.leaf.radius + 1} />
        )}
      </svg>
      {hovered && trail.length < 2 && (
        <LeafCard look={hovered.leaf.look} at={hovered.client} gap={hovered.leaf.radius + 8} />
      )}
    </div>
  );
}
