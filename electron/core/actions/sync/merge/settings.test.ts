import { expect, test } from 'vitest';
import { mergeSettings } from './settings';

function merge(base, mine, theirs) {
  const clashes = [];
  const texts = { base: JSON.stringify(base), mine: JSON.stringify(mine), theirs: JSON.stringify(theirs) };
  const text = mergeSettings(texts, (clash) => clashes.push(clash) && clash.theirs);
  return { value: JSON.parse(text), clashes };
}

test('merges keys at every depth, removals and unknown keys included', () => {
  const base = { version: 1, budgets: { a: 1, b: 2 } };
  expect(
    merge(base, { version: 1, budgets: { a: 5 }, later: true }, { version: 1, budgets: { a: 1, b: 2, c: 3 } }),
  ).toEqual({
    value: { version: 1, budgets: { a: 5, c: 3 }, later: true },
    clashes: [],
  });
});

test('merges lists as sets', () => {
  expect(merge({ list: ['a', 'b'] }, { list: ['b', 'c'] }, { list: ['a', 'b', 'd', 'c'] }).value).toEqual({
    list: ['b', 'c', 'd'],
  });
});

test('asks about one key set both ways', () => {
  expect(merge({ a: { b: 1 } }, { a: { b: 2 }, c: 1 }, { a: { b: 3 } })).toEqual({
    value: { a: { b: 3 }, c: 1 },
    clashes: [{ key: ['a', 'b'], base: 1, mine: 2, theirs: 3 }],
  });
});

test('treats inherited names as ordinary keys', () => {
  expect(merge({}, { constructor: 1 }, { toString: 2 }).value).toEqual({ constructor: 1, toString: 2 });
});

test('keeps the indent and line ends of this machine, and gives up on broken JSON', () => {
  const mine = '{\r\n\t"a": 1\r\n}\r\n';
  expect(mergeSettings({ base: '', mine, theirs: '{"b":2}' }, () => null)).toBe('{\r\n\t"a": 1,\r\n\t"b": 2\r\n}\r\n');
  expect(mergeSettings({ base: '', mine, theirs: '{"b":' }, () => null)).toBeNull();
});
