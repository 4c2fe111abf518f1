import fc from 'fast-check';
import { expect, test } from 'vitest';
import { claimOf } from './pairs/claim';
import { compareClaims } from './pairs/compare';
import { deadlineOf } from './expiry/expiry';
import { splitHidden } from '../safety/hidden-text';
import { pointersOf } from './pointers';
import { referencesOf } from './references/references';
import { workHistoryIn } from './stale/work-history';
import { risksOf } from '../safety/risks';
import { findSecrets } from '../safety/secrets';

const written = new Date('2026-03-04');

test.each([
  'a',
  ' ',
  '](',
  '[[',
  '`',
  'a/',
  '@a.',
  '://a:',
  'until 2026-01-01 ',
  'by the ',
  '<!--',
  'sk-',
  '```\n',
  'eyJ',
  '1 ',
  'removed a_b, ',
  'a-',
  '- : ',
])('every reader comes to the end of 130,000 characters of %j', async (unit) => {
  const text = unit.repeat(130_000 / unit.length);
  const results = [
    claimOf(text),
    deadlineOf(text, written),
    pointersOf(text),
    referencesOf(text),
    risksOf(text),
    workHistoryIn([{ text, headings: [text], leadIn: text }]),
  ];
  expect(results).not.toContain(undefined);
  expect(await findSecrets(text)).toEqual([]);
});

test('any two texts compare the same either way round, and hidden text splits without loss', () => {
  const word = fc.constantFrom(
    ...'use never npm pnpm 3 5 days tests , . for in `a/b` Foo dark light 不要 测试 constructor \u200b **A:** until may'.split(
      ' ',
    ),
  );
  const text = fc.array(word, { maxLength: 7 }).map((words) => words.join(' '));
  fc.assert(
    fc.property(text, text, (a, b) => {
      expect(compareClaims(claimOf(a), claimOf(b))?.kind).toBe(compareClaims(claimOf(b), claimOf(a))?.kind);
      expect(
        splitHidden(a)
          .map((segment) => segment.text)
          .join(''),
      ).toBe(a);
    }),
    { seed: 1, numRuns: 2000 },
  );
});
