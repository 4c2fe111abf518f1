import { expect, test } from 'vitest';
import { dayOf, parseDay } from './days';

const wednesday = new Date(2026, 2, 4, 0, 30);

test.each([
  ['today', '2026-03-04'],
  ['Yesterday', '2026-03-03'],
  ['monday', '2026-03-02'],
  ['thu', '2026-02-26'],
  ['wednesday', '2026-03-04'],
  ['last wednesday', '2026-02-25'],
  ['3 days ago', '2026-03-01'],
  ['2w', '2026-02-18'],
  ['2024-02-29', '2024-02-29'],
  ['2026-01-05T23:30', '2026-01-05'],
])('%s is %s', (typed, day) => {
  expect(dayOf(parseDay(typed, wednesday))).toBe(day);
});

test.each(['2026-02-30', '01/02/2026', 'soon', '', '2026-03-01T99'])('%j is refused', (typed) => {
  expect(() => parseDay(typed, wednesday)).toThrow('is not a day');
});
