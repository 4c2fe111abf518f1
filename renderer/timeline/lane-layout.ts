import { DAY_MS } from '#shared/calendar';
import type { TimelineItem, TimelineKind } from '#shared/journal/timeline';

/** A stretch of time, in milliseconds. */
export interface Span {
  readonly from: number;
  readonly to: number;
}

export interface Lane {
  /** Null for what belongs to the memory as a whole. */
  readonly project: string | null;
  readonly points: readonly { readonly time: number; readonly item: TimelineItem }[];
  /** From a crystal's first checkpoint to the crystal. */
  readonly sessions: readonly Span[];
}

export interface Mark {
  readonly x: number;
  /** The weightiest of the items that fall on this spot. */
  readonly item: TimelineItem;
  readonly count: number;
}

const NARROWEST = DAY_MS / 48;
const WIDEST = DAY_MS * 365 * 60;
const MARK_WIDTH = 16;
const byWeight: readonly TimelineKind[] = [
  'commit',
  'sync',
  'run',
  'session',
  'note',
  'review',
  'prune',
  'checkpoint',
  'crystal',
  'decision',
];

/** The memory's lane first, then projects by their latest item. `items` are newest first. */
export function lanesOf(items: readonly TimelineItem[]): Lane[] {
  const points = new Map<string | null, Lane['points'][number][]>([[null, []]]);
  const starts = new Map<string, number>();
  for (const item of items) {
    const time = Date.parse(item.at);
    if (!points.has(item.project)) points.set(item.project, []);
    points.get(item.project)!.push({ time, item });
    if (item.crystal) starts.set(item.crystal, time);
  }
  return Array.from(points, ([project, own]) => ({
    project,
    points: own,
    sessions: own
      .filter(({ item }) => starts.has(item.id))
      .map(({ item, time }) => ({ from: starts.get(item.id)!, to: time })),
  })).filter((lane) => lane.points.length > 0);
}

/** At most one mark every few pixels, however many items there are. */
export function marksOf({ points }: Lane, { from, to }: Span, width: number): Mark[] {
  const perPixel = (to - from) / width;
  const cells = new Map<number, { time: number; item: TimelineItem; count: number }>();
  for (const { time, item } of points) {
    if (time < from || time > to) continue;
    // Cells are fixed in time and not on the screen, so marks do not regroup during a pan.
    const index = Math.floor(time / perPixel / MARK_WIDTH);
    const cell = cells.get(index);
    if (!cell) cells.set(index, { time, item, count: 1 });
    else {
      cell.count++;
      if (byWeight.indexOf(item.kind) > byWeight.indexOf(cell.item.kind)) cell.item = item;
    }
  }
  return Array.from(cells, ([index, { time, item, count }]) => {
    const hasRoom = count === 1 && !cells.has(index - 1) && !cells.has(index + 1);
    return { x: (hasRoom ? time / perPixel : (index + 0.5) * MARK_WIDTH) - from / perPixel, item, count };
  });
}

/** Widens by `factor`, keeping still the moment that lies at `anchor`, from 0 to 1. */
export function zoomed({ from, to }: Span, factor: number, anchor = 0.5): Span {
  const length = Math.min(WIDEST, Math.max(NARROWEST, (to - from) * factor));
  const still = from + (to - from) * anchor;
  return { from: still - length * anchor, to: still + length * (1 - anchor) };
}

export function panned({ from, to }: Span, share: number): Span {
  return { from: from + (to - from) * share, to: to + (to - from) * share };
}

/** The days before a moment, with a margin so that no mark lies on an edge. */
export function ending(time: number, days: number): Span {
  return zoomed({ from: time - days * DAY_MS, to: time }, 1.06);
}
