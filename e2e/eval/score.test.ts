import { expect, test } from 'vitest';
import { precisionOf, recallOf, scoreGardens, total } from './score';

const gardens = scoreGardens('e2e/fixtures/gardens');

test('finds pairs with a precision of 0.9 in every garden, and a recall of 0.75 over all', () => {
  expect(gardens).toHaveLength(7);
  for (const { pairs } of gardens) expect(precisionOf(pairs)).toBeGreaterThanOrEqual(0.9);
  expect(recallOf(total(gardens.map(({ pairs }) => pairs)))).toBeGreaterThanOrEqual(0.75);
});

test('finds expired entries with 0.9 on both', () => {
  const expiry = total(gardens.map((garden) => garden.expiry));
  expect(Math.min(precisionOf(expiry), recallOf(expiry))).toBeGreaterThanOrEqual(0.9);
});
