import { expect, test } from 'vitest';
import { runReader, runsOf } from './text-runs';

const styled = (runs) =>
  runs.filter(({ style }) => style !== 'plain' && style !== 'delimiter').map(({ style, text }) => [style, text]);

test('finds code and emphasis, and leaves globs, sums and links as they are', () => {
  const text = 'Use `a*b*` and *this* or **that**, not *.md, 2*3*4 or [x](y)';
  const runs = runsOf(text, 'prose');
  expect(runs.map((run) => run.text).join('')).toBe(text);
  expect(styled(runs)).toEqual([
    ['code', 'a*b*'],
    ['em', 'this'],
    ['strong', 'that'],
  ]);
  expect(styled(runsOf(text, 'source'))).toEqual([]);
});

test('reveals invisible characters, also inside a comment', () => {
  const runs = runsOf('ok<!-- a\u{e0068}\u{e0069} <!-- -->\u202e', 'prose');
  expect(runs.filter((run) => run.style === 'hidden').map((run) => run.revealed)).toEqual(['hi', 'U+202E']);
  expect(runs.filter((run) => run.style === 'comment').map((run) => run.text)).toEqual(['<!-- a', ' <!-- -->']);
});

test('hands out runs across their edges', () => {
  const read = runReader(runsOf('*one* two', 'prose'));
  expect([read(3), read(6)].map((runs) => runs.map((run) => run.text))).toEqual([
    ['*', 'on'],
    ['e', '*', ' two'],
  ]);
});
