import { expect, test } from 'vitest';
import { precisionOf, recallOf, scoreGardens, total } from './score';

const gardens = scoreGardens('e2e/fixtures/gardens');

test('finds pairs with a precision of 0.85 and a recall of 0.70 in every garden', () => {
  expect(gardens).toHaveLength(7);
  for (const { pairs } of gardens) {
    expect(precisionOf(pairs)).toBeGreaterThanOrEqual(0.85);
    expect(recallOf(pairs)).toBeGreaterThanOrEqual(0.7);
  }
});

test('finds expired entries with 0.9 on both', () => {
  const expiry = total(gardens.map((garden) => garden.expiry));
  expect(Math.min(precisionOf(expiry), recallOf(expiry))).toBeGreaterThanOrEqual(0.9);
});
