import fc from 'fast-check';
import { expect, test } from 'vitest';
import { lineRows } from './line-rows';
import { diffWords } from './words';

const marked = (before, after) =>
  diffWords(before, after)
    .map(({ kind, text }) => ({ same: text, removed: `[-${text}]`, added: `[+${text}]` })[kind])
    .join('');
const without = (kind, pieces) => pieces.map((piece) => (piece.kind === kind ? '' : piece.text)).join('');

test.for([
  [
    'Keep it reasonably short, always.',
    'Keep it under ten words, always.',
    'Keep it [-reasonably short][+under ten words], always.',
  ],
  ['回答请使用英文。', '回答请使用中文。', '回答请使用[-英][+中]文。'],
  ['用npm安装', '用pnpm安装', '用[-npm][+pnpm]安装'],
  ["Don't push", 'Do push', "[-Don't][+Do] push"],
  ['Hi 👩‍💻', 'Hi 👩‍🔬', 'Hi [-👩‍💻][+👩‍🔬]'],
  ['safe', 'safe\u{e0068}\u{e0069}', 'safe[+\u{e0068}\u{e0069}]'],
])('%s → %s', ([before, after, expected]) => expect(marked(before, after)).toBe(expected));

test('the pieces spell both texts', () => {
  const text = fc.string({ unit: fc.constantFrom('a', 'b', ' ', '\n', '中', '.', '😀', "'", '\u200b'), maxLength: 40 });
  fc.assert(
    fc.property(text, text, (before, after) => {
      const pieces = diffWords(before, after);
      expect([without('added', pieces), without('removed', pieces)]).toEqual([before, after]);
    }),
    { seed: 1, numRuns: 500 },
  );
});

test('a huge line keeps a small change small, and a huge rewrite is shown as replaced', () => {
  const words = (prefix) => Array.from({ length: 20_000 }, (_, index) => prefix + index).join(' ');
  expect(diffWords(words('a'), words('a').replace('a9000', 'b')).map(({ kind }) => kind)).toEqual([
    'same',
    'removed',
    'added',
    'same',
  ]);
  expect(diffWords(words('a'), words('b')).map(({ kind }) => kind)).toEqual(['removed', 'added']);
});

test('a line diff numbers both sides and folds distant lines', () => {
  expect(lineRows('1\n2\n3\n4\n5\n6\n', '1\n2\n3\n4\n5\nsix\n')).toEqual([
    { kind: 'skipped', count: 2 },
    { kind: 'same', text: '3', before: 3, after: 3 },
    { kind: 'same', text: '4', before: 4, after: 4 },
    { kind: 'same', text: '5', before: 5, after: 5 },
    { kind: 'removed', text: '6', before: 6, after: null },
    { kind: 'added', text: 'six', before: null, after: 6 },
  ]);
});
