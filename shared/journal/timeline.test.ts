import { expect, test } from 'vitest';
import { noonOf } from './days';
import { filterTimeline } from './timeline';

const items = [27, 26, 25, 24].map((day) => ({ id: day, at: noonOf(`2026-12-${day}`) }));
const between = (since, until) => filterTimeline(items, { since, until }, new Date(2026, 11, 29)).map(({ id }) => id);

test('a range includes both of its days, and must run forwards', () => {
  expect(between('25 Dec', '26 Dec 2026')).toEqual([26, 25]);
  expect(between('26 Dec', '26 Dec')).toEqual([26]);
  expect(() => between('27 Dec', '26 Dec')).toThrow('comes after');
});
