import { expect, test } from 'vitest';
import { claimOf } from './claim';
import { lookupIn } from './lookup';

const placed = (text) => ({ file: 'AGENTS.md', text, headings: [] });

test.each([1, 1000])('a contradiction is found in a long list that expects %i questions', (questions) => {
  const filler = Array.from({ length: 400 }, (_, n) => `Install printer p${n} on floor f${n}.`);
  const lookup = lookupIn(['Install packages with yarn.', ...filler].map(placed), questions);
  const text = 'Install packages with pnpm.';
  expect(lookup(placed(text), claimOf(text))).toMatchObject([
    { kind: 'contradiction', item: { text: 'Install packages with yarn.' } },
  ]);
});
