import { expect, test } from 'vitest';
import { announceArrivals } from './arrivals';

const item = (id, kind = 'proposal', title = `Title ${id}`) => ({ id, kind, title, files: ['AGENTS.md'] });

test('a batch gets one announcement, which opens its first item', () => {
  expect(announceArrivals([item('a')], [item('a'), item('b'), item('c')])).toEqual({
    title: '2 changes wait for review',
    body: 'Title b, and 1 more',
    hash: '#/review?item=b',
  });
});

test('a shorter queue and a file saved again are no news', () => {
  expect(announceArrivals([item('a'), item('b')], [item('b')])).toBeNull();
  expect(announceArrivals([item('a', 'edit')], [item('b', 'edit')])).toBeNull();
});

test('a title brings no markup or control characters', () => {
  expect(announceArrivals([], [item('a', 'proposal', '<b>x\u202e')]).body).toBe(' b x ');
});
