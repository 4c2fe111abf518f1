import { expect, test } from 'vitest';
import { pointersOf } from '../pointers';
import { referencesOf, resolveFrom } from './references';

test.each([
  ['See [it](a%20b.md#top) and [that](<c d.md>).', ['link a b.md', 'link c d.md']],
  ['@personal/my-voice.md', ['import personal/my-voice.md']],
  ['As in [[tide table|the table]].', ['wiki tide table']],
  [
    'Edit `src/app.ts:12` or lib/main.py, fixed in `1a2b3c4`.',
    ['path src/app.ts', 'path lib/main.py', 'commit 1a2b3c4'],
  ],
  [
    '[site](https://example.org/a.md), [top](#top), `[x](y.md)`, ana@mail.md, `@scope/pkg`, `src/<name>/x.ts`, and/or',
    [],
  ],
  ['Run:\n```sh\n[[ -f a/b.sh ]] && cat [x](y.md)\n```', []],
])('reads the references in %j', (text, expected) => {
  expect(referencesOf(text).map(({ kind, target }) => `${kind} ${target}`)).toEqual(expected);
});

test('resolves inside the memory only', () => {
  expect(['../b.md', './c/', '/d.md', '../../e.md'].map((target) => resolveFrom('a/x.md', target))).toEqual([
    'b.md',
    'a/c',
    'd.md',
    null,
  ]);
});

test('pointers are addresses, paths, commits and identifiers', () => {
  const text =
    'See https://example.org/a?b=1, ~/notes/x.md and `make up` (OPS-12, #7, 1a2b3c4, DB_URL), e.g. now and/or later.';
  expect(pointersOf(text)).toEqual([
    'make up',
    'https://example.org/a?b=1',
    '~/notes/x.md',
    'OPS-12',
    '#7',
    '1a2b3c4',
    'DB_URL',
  ]);
});
