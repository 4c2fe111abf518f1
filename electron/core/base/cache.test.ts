import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { scratchFolder } from '#core/testing/scratch';
import { INDEX_VERSION, readSealed, saveSealed, storedAnswer, storedIndex, storedRows } from './cache';

/** Each place stands for a new process. */
const placeIn = (cache) => ({ environment: {}, folders: { cache } });
const numbers = (count) => Array.from({ length: count }, (_, index) => index);

function built(place, items) {
  const calls = [];
  const rows = [...storedRows(place, 'rows', items, String, (item) => calls.push(item) && item * 2)];
  expect(rows).toEqual(items.map((item) => [item, item * 2]));
  return calls;
}

test('no row is built twice, and a large index is rewritten only once enough has changed', () => {
  const cache = scratchFolder();
  expect([built(placeIn(cache), [1, 2]), built(placeIn(cache), [2, 3]), built(placeIn(cache), [3])]).toEqual([
    [1, 2],
    [3],
    [],
  ]);

  const running = placeIn(cache);
  built(running, numbers(2000));
  const readMain = () => fs.readFileSync(path.join(cache, INDEX_VERSION, 'rows'), 'utf8');
  const first = readMain();
  expect([built(running, numbers(2006)).length, built(placeIn(cache), numbers(2006)).length]).toEqual([6, 0]);
  expect(readMain()).toBe(first);
  expect([built(running, numbers(2012)).length, built(placeIn(cache), numbers(2012)).length]).toEqual([6, 0]);
  expect(readMain()).not.toBe(first);
});

test('texts and other values come back from another process as they were stored', () => {
  const cache = scratchFolder();
  const values = ['', 'two\nlines', null, 'café 🌱', { text: 'a' }, 0, '日本'];
  const read = (build) => [...storedRows(placeIn(cache), 'rows', numbers(values.length), String, build)];
  expect(read((at) => values[at])).toEqual(read(() => 'built again'));
});

test('an answer holds until its key changes, and a failure is not kept', async () => {
  const cache = scratchFolder();
  const ask = (key, work) => storedAnswer(placeIn(cache), 'answer', key, work);
  await expect(ask('a', () => Promise.reject(new Error('Failed')))).rejects.toThrow('Failed');
  expect([await ask('a', async () => 1), ask('a', () => 2), ask('b', () => 3), ask('a', () => 4)]).toEqual([
    1, 1, 3, 4,
  ]);
});

test.each([(text) => text.replace('2]', '3]'), (text) => text.slice(0, -3), () => '', () => '[[1],null]'])(
  'a damaged index is built again (%#)',
  (damage) => {
    const cache = scratchFolder();
    built(placeIn(cache), [1]);
    const file = path.join(cache, INDEX_VERSION, 'rows');
    fs.writeFileSync(file, damage(fs.readFileSync(file, 'utf8')));
    expect([built(placeIn(cache), [1]), built(placeIn(cache), [1])]).toEqual([[1], []]);
  },
);

test('a cache folder that cannot be written leaves the index in the process', () => {
  const file = path.join(scratchFolder(), 'not-a-folder');
  fs.writeFileSync(file, '');
  const place = placeIn(file);
  expect([built(place, [1]), built(place, [1])]).toEqual([[1], []]);
});

test('other versions’ indexes are never read, and all but the latest are cleared once', () => {
  const cache = scratchFolder();
  ['plants-1.json', 'older', 'latest'].forEach((name, age) => {
    saveSealed(path.join(cache, name, name.endsWith('.json') ? '' : 'count'), 1);
    fs.utimesSync(path.join(cache, name), 1000 + age, 1000 + age);
  });
  const index = storedIndex(placeIn(cache), 'count');
  expect(index.get()).toBeNull();
  index.put(2);
  expect(fs.readdirSync(cache).sort()).toEqual(['latest', INDEX_VERSION]);

  saveSealed(path.join(cache, 'plants-1.json'), 1);
  storedIndex(placeIn(cache), 'count').put(3);
  expect([readSealed(path.join(cache, 'plants-1.json')), readSealed(path.join(cache, 'latest/count'))]).toEqual([1, 1]);
});

test('the seal is the one that version 0.1.0 puts on prepared resume texts', () => {
  const file = path.join(scratchFolder(), 'resume.json');
  saveSealed(file, {});
  expect(fs.readFileSync(file, 'utf8')).toBe('["bf21a9e8fbc5a3846fb05b4fa0859e0917b2202f",{}]');
});
