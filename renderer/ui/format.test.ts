import { expect, test } from 'vitest';
import { formatDate, formatRelative, plural } from './format';

test.each([
  ['2026-06-15T12:01:00Z', 'just now'],
  ['2026-06-15T11:40:00Z', '20 min ago'],
  ['2026-06-15T09:00:00Z', '3 h ago'],
  ['2026-06-14T09:00:00Z', 'yesterday'],
  ['2026-06-03T09:00:00Z', '12 days ago'],
  ['2025-04-10T09:00:00Z', '14 months ago'],
  ['2017-01-01T09:00:00Z', '9 years ago'],
  ['2026-07-04', '4 Jul 2026'],
  ['some day', 'some day'],
])('%s reads as %s', (time, words) => {
  expect(formatRelative(time, Date.parse('2026-06-15T12:00:00Z'))).toBe(words);
});

test('counts and bare days', () => {
  expect([plural(1, 'entry'), plural(3140, 'entry'), plural(0, 'day')]).toEqual(['1 entry', '3,140 entries', '0 days']);
  expect(formatDate('2025-10-14')).toBe('14 Oct 2025');
});
