import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import fs from 'node:fs';
import { createRequire } from 'node:module';
import os from 'node:os';
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { pathToFileURL } from 'node:url';
import { expect, test } from 'vitest';
import { scratchFolder } from '#core/testing/scratch';
import { withLock } from './locks';

const lockFile = () => path.join(scratchFolder(), 'work.lock');
const deadProcess = () => spawnSync(process.execPath, ['--version']).pid;
const heldBy = (pid, host = os.hostname()) => JSON.stringify({ coppice: 'abc', pid, host });

test('work runs one piece at a time in the order asked, and a failure frees the lock', async () => {
  const file = lockFile();
  const steps = [];
  const work = (name) => async () => {
    steps.push(`${name} in`);
    await sleep(5);
    steps.push(`${name} out`);
    if (name === 'b') throw new Error('failed');
  };
  const results = await Promise.allSettled(['a', 'b', 'c'].map((name) => withLock(file, work(name))));
  expect(steps).toEqual(['a in', 'a out', 'b in', 'b out', 'c in', 'c out']);
  expect(results.map(({ status }) => status)).toEqual(['fulfilled', 'rejected', 'fulfilled']);
  expect(fs.readdirSync(path.dirname(file))).toEqual([]);
});

test('the holder may ask again, but work that it leaves behind has to take the lock anew', async () => {
  const file = lockFile();
  let leftBehind;
  const owner = await withLock(file, async () => {
    leftBehind = sleep(20).then(() => withLock(file, async () => fs.readFileSync(file, 'utf8')));
    return withLock(file, async () => fs.readFileSync(file, 'utf8'));
  });
  expect(JSON.parse(owner).pid).toBe(process.pid);
  expect(await leftBehind).not.toBe(owner);
});

test.each([
  ['git', '', 'Another git process holds'],
  ['a live Coppice', heldBy(process.pid), `Another Coppice process (${process.pid})`],
  ['a Coppice on another machine', heldBy(deadProcess(), 'elsewhere'), 'Another Coppice process'],
])('a lock of %s is waited for, named and left alone', async (_who, content, message) => {
  const file = lockFile();
  fs.writeFileSync(file, content);
  await expect(withLock(file, async () => {}, 30)).rejects.toMatchObject({
    code: 'locked',
    message: expect.stringContaining(message),
  });
  expect(fs.readFileSync(file, 'utf8')).toBe(content);
});

test('a lock from before the last boot is cleared, though its process id is in use again', async () => {
  const file = lockFile();
  fs.writeFileSync(file, heldBy(process.pid));
  fs.utimesSync(file, 1, 1);
  expect(await withLock(file, async () => 'done', 0)).toBe('done');
});

test('processes that find a dead owner’s lock clear it and lose no update', async () => {
  const file = lockFile();
  const counter = `${file}.count`;
  fs.writeFileSync(file, heldBy(deadProcess()));
  fs.writeFileSync(counter, '0');
  const script = `
    import fs from 'node:fs';
    import { withLock } from ${JSON.stringify(new URL('./locks.ts', import.meta.url))};
    const [file, counter] = process.argv.slice(1);
    for (let turn = 0; turn < 20; turn++)
      await withLock(file, async () => {
        const count = Number(fs.readFileSync(counter, 'utf8'));
        await new Promise((resolve) => setTimeout(resolve, 5));
        fs.writeFileSync(counter, String(count + 1));
      });`;
  const loader = pathToFileURL(createRequire(import.meta.url).resolve('tsx')).href;
  const words = ['--import', loader, '--input-type=module', '-e', script, file, counter];
  const exits = [1, 2, 3].map(() => once(spawn(process.execPath, words, { stdio: 'inherit' }), 'exit'));
  expect((await Promise.all(exits)).map(([status]) => status)).toEqual([0, 0, 0]);
  expect(fs.readFileSync(counter, 'utf8')).toBe('60');
});
