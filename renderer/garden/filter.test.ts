import { expect, test } from 'vitest';
import { addDays, daysBetween } from './days';
import { NO_FILTER, matcherOf } from './filter';
import { MINUTES_A_DAY, toneOf } from './tone';

const now = 1000 * MINUTES_A_DAY;
const aged = (days, rest = {}) => ({ changed: now - days * MINUTES_A_DAY, ...rest });
const leaves = {
  fresh: aged(2, { agent: 'Codex', machine: 'laptop' }),
  settled: aged(200, { agent: 'Codex', machine: 'desktop' }),
  old: aged(400, { flags: ['unconfirmed'] }),
  pinned: aged(400, { pinned: true, flags: ['unconfirmed'] }),
  twin: aged(20, { flags: ['duplicate'] }),
  wrong: aged(100, { pinned: true, flags: ['duplicate', 'contradiction'] }),
  unread: undefined,
};

test('the worst flag decides how a leaf looks, and a pin hides only age', () => {
  expect(Object.values(leaves).map((vitals) => toneOf(vitals, now))).toEqual([
    'new',
    'healthy',
    'unconfirmed',
    'pinned',
    'doubtful',
    'withered',
    'healthy',
  ]);
});

test.each([
  [{}, null, Object.keys(leaves)],
  [{ flag: 'any' }, null, ['twin', 'wrong']],
  [{ flag: 'unconfirmed' }, null, ['old', 'pinned']],
  [{ flag: 'pinned' }, null, ['pinned', 'wrong']],
  [{ agent: 'Codex', machine: 'desktop' }, null, ['settled']],
  [{ age: 'month' }, null, ['fresh', 'twin']],
  [{ age: 'half-year' }, new Set(['fresh', 'old', 'unread']), ['old']],
])('the filter %j lets the right leaves through', (filter, found, expected) => {
  const matches = matcherOf({ ...NO_FILTER, ...filter }, found, now);
  expect(Object.keys(leaves).filter((id) => matches(id, leaves[id]))).toEqual(expected);
});

test('days are counted across a leap day and a change of the clocks', () => {
  expect(addDays('2024-02-28', 33)).toBe('2024-04-01');
  expect(daysBetween('2024-02-28', '2024-04-01')).toBe(33);
});

test.each([
  [['log'], 'spent'],
  [['duplicate', 'finished'], 'spent'],
  [['unconfirmed', 'snapshot'], 'spent'],
  [['log', 'overtaken'], 'withered'],
] as const)('a leaf flagged %j is %s', (flags, tone) => {
  expect(toneOf({ changed: now, flags }, now)).toBe(tone);
});
