import { expect, test } from 'vitest';
import { DAY_MS } from '#shared/calendar';
import { lanesOf, marksOf, zoomed } from './lane-layout';
import { rowsOf } from './rows';

const item = (id, kind, hour, rest = {}) => ({
  id,
  kind,
  at: new Date(2026, 2, 1, hour).toISOString(),
  project: 'shop',
  ...rest,
});
const items = [
  item('c', 'crystal', 34),
  item('r', 'review', 33, { project: null }),
  item('b', 'checkpoint', 32, { crystal: 'c' }),
  item('a', 'checkpoint', 10, { crystal: 'c' }),
  item('n', 'note', 9),
];

test('checkpoints stand under their crystal, and under their own day once it is filtered out', () => {
  const shape = (some) =>
    rowsOf(some).map((row) => [row.day, row.gathered && '>', row.item.id].filter(Boolean).join(' '));
  expect(shape(items)).toEqual(['2026-03-02 c', '> b', '> a', 'r', '2026-03-01 n']);
  expect(shape(items.slice(2))).toEqual(['2026-03-02 b', '2026-03-01 a', 'n']);
});

test('a lane joins a crystal to its first checkpoint', () => {
  const [memory, shop] = lanesOf(items);
  expect(memory.project).toBeNull();
  expect(shop.sessions).toEqual([{ from: Date.parse(items[3].at), to: Date.parse(items[0].at) }]);
});

test('crowded items share a mark, and none is lost', () => {
  const [lane] = lanesOf(Array.from({ length: 5000 }, (_, hour) => item(hour, 'run', -hour)));
  const marks = marksOf(lane, { from: lane.points.at(-1).time, to: lane.points[0].time }, 700);
  expect(marks.length).toBeLessThanOrEqual(51);
  expect(marks.reduce((sum, mark) => sum + mark.count, 0)).toBe(5000);
});

test('zooming keeps the moment under the pointer still', () => {
  expect(zoomed({ from: 0, to: 8 * DAY_MS }, 0.5, 0.25)).toEqual({ from: DAY_MS, to: 5 * DAY_MS });
});
