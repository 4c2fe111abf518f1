import fs from 'node:fs';
import { expect, test } from 'vitest';
import { prepareRecall, recall } from '#shared/recall/recall';

const linesOf = (name) => fs.readFileSync(`e2e/fixtures/recall/${name}.txt`, 'utf8').trim().split('\n');
const items = prepareRecall(linesOf('records').map((text) => ({ text })));

test('nine of ten prompts that try a recorded thing again bring that record', () => {
  // Each prompt follows the line number of its record.
  const retries = linesOf('prompts').map((line) => /^(\d+) (.*)/.exec(line));
  const found = retries.filter(([, number, prompt]) =>
    recall(items, prompt)
      .slice(0, 3)
      .includes(items[number - 1]),
  );
  expect(found.length / retries.length).toBeGreaterThanOrEqual(0.9);
});

test.each([
  'yes',
  'run the tests and commit',
  'fix the failing build in CI',
  'can you review the changes on this branch?',
])('%j brings nothing', (prompt) => expect(recall(items, prompt)).toEqual([]));

test('a lone record is found too, in any letter case or script', () => {
  const found = (text, prompt) => recall(prepareRecall([{ text }]), prompt).length;
  expect(found('Caching pages in Redis: prices went stale.', 'ADD A REDIS CACHE')).toBe(1);
  expect(found('用 Redis 缓存商品页：价格会过期。', '给商品页加个 Redis 缓存吧')).toBe(1);
  expect(found('Caching pages in Redis: prices went stale.', 'show the prices on the page')).toBe(0);
});
