import { expect, test } from 'vitest';
import { CoppiceError } from '#shared/errors';
import { createQueryCache } from './query-cache';

function setUp() {
  const loads = [];
  const cache = createQueryCache();
  const query = cache.get(
    'key',
    ({ signal }) => new Promise((resolve, reject) => loads.push({ resolve, reject, signal })),
  );
  const finish = (how, value) => {
    loads.at(-1)[how](value);
    return new Promise(setImmediate);
  };
  return { loads, cache, query, finish };
}

test('many changes during a load cost one more load, and the old answer stays meanwhile', async () => {
  const { loads, cache, query, finish } = setUp();
  query.subscribe(() => {});
  for (let count = 0; count < 5; count++) cache.reloadAll();
  await finish('resolve', 'old');
  expect(query.getState()).toMatchObject({ data: 'old', loading: true });
  await finish('resolve', 'new');
  expect(query.getState()).toMatchObject({ data: 'new', loading: false });
  expect(loads).toHaveLength(2);
});

test('what nobody watches loads again only once somebody does', async () => {
  const { loads, cache, query, finish } = setUp();
  const stop = query.subscribe(() => {});
  await finish('resolve', 'old');
  stop();
  cache.reloadAll();
  expect(loads).toHaveLength(1);
  expect(query.getState()).toMatchObject({ data: 'old', loading: true });
  query.subscribe(() => {});
  expect(loads).toHaveLength(2);
});

test('a failure keeps the last answer, and the next success clears it', async () => {
  const { query, finish } = setUp();
  query.subscribe(() => {});
  await finish('resolve', 'old');
  void query.reload();
  await finish('reject', new CoppiceError('disk', 'Full.'));
  expect(query.getState()).toMatchObject({ data: 'old', error: { code: 'disk' } });
  void query.reload();
  await finish('resolve', 'new');
  expect(query.getState()).toMatchObject({ data: 'new', error: undefined });
});

test('a cancelled load is not started again by changes that came before', async () => {
  const { loads, cache, query, finish } = setUp();
  query.subscribe(() => {});
  cache.reloadAll();
  query.cancel();
  await finish('reject', new CoppiceError('cancelled', 'Cancelled.'));
  expect(loads.map(({ signal }) => signal.aborted)).toEqual([true]);
});
