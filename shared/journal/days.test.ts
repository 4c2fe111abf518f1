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
  ['a week ago', '2026-02-25'],
  ['26 Dec 2026', '2026-12-26'],
  ['Saturday, December 26th, 2026', '2026-12-26'],
  ['26/12/2026', '2026-12-26'],
  ['12/26/2026', '2026-12-26'],
  ['1.2.2026', '2026-02-01'],
  ['2026/3/1', '2026-03-01'],
  ['2026年3月1日', '2026-03-01'],
  ['26 dec', '2025-12-26'],
  ['Mar 4', '2026-03-04'],
  ['29 Feb', '2024-02-29'],
  ['2026-01-05 23:30', '2026-01-05'],
  ['2024-02-29', '2024-02-29'],
  ['2026-01-05T23:30', '2026-01-05'],
])('%s is %s', (typed, day) => {
  expect(dayOf(parseDay(typed, wednesday))).toBe(day);
});

test.each(['2026-02-30', '01/02/2026', '31 Feb 2026', 'Dec 2026', '26 Dec 20', 'soon', '', '2026-03-01T99'])(
  '%j is refused',
  (typed) => {
    expect(() => parseDay(typed, wednesday)).toThrow('is not a day');
  },
);
