import fs from 'node:fs';
import path from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { logFile } from '#core/base/log';
import { foldersOfMemory } from '#core/base/machine';
import { scratchMemory } from '#core/testing/scratch';

test('an open core hears of edits, new folders, commits, and a memory that goes and comes back', async () => {
  const { core, write, git, folder } = scratchMemory({ 'a.md': '- one\n' });
  let heard = 0;
  core.subscribe(({ name }) => (heard += name === 'changed' ? 1 : 0));
  core.watch();
  const hears = async (act) => {
    await new Promise((resolve) => setTimeout(resolve, 200));
    const before = heard;
    act();
    await vi.waitFor(() => expect(heard).toBeGreaterThan(before), 30_000);
  };
  await vi.waitFor(
    () => {
      write({ 'a.md': '- two\n' });
      expect(heard).toBeGreaterThan(0);
    },
    { timeout: 30_000, interval: 200 },
  );
  await hears(() => write({ 'deep/er/b.md': '- b\n' }));
  await hears(() => write({ 'deep/er/b.md': '- c\n' }));
  await hears(() => git('commit', '-qam', 'Edit'));
  await hears(() => fs.renameSync(folder, `${folder}-away`));
  await hears(() => fs.renameSync(`${folder}-away`, folder));
});

test('an open core answers again without looking, until something changes, and never writes on that trust', async () => {
  const { core, call, write, read, folder } = scratchMemory({ 'a.md': '- one\n' });
  const texts = async () => (await call('search.find', { words: 'one' })).map(({ text }) => text).sort();
  const looks = () => stat.mock.calls.filter(([file]) => file === `${folder}/a.md`).length;
  const stat = vi.spyOn(fs, 'lstatSync');
  onTestFinished(() => stat.mockRestore());
  core.watch();
  await vi.waitFor(async () => {
    const before = looks();
    expect([await texts(), looks()]).toEqual([['one'], before]);
  }, 30_000);

  write({ 'a.md': '- one\n- one more\n' });
  await vi.waitFor(async () => expect(await texts()).toEqual(['one', 'one more']), 10_000);

  write({ 'a.md': '- one\n- one unseen\n' });
  await call('curate.remember', { text: 'one last', file: 'a.md' });
  expect(read('a.md')).toContain('one unseen');
  expect(await texts()).toEqual(['one', 'one last', 'one unseen']);
});

test('a watcher that cannot start is reported and logged, and starts once the cause is gone', async () => {
  const { core, call, environment, folder } = scratchMemory({ 'a.md': '- one\n' });
  const { data } = foldersOfMemory(environment, folder);
  fs.mkdirSync(path.dirname(data), { recursive: true });
  fs.writeFileSync(data, 'a file where a folder belongs');
  vi.useFakeTimers({ toFake: ['setInterval', 'clearInterval'] });
  onTestFinished(() => vi.useRealTimers());
  const reason = async () => (await call('memory.state', {})).unwatched?.message;
  core.watch();
  await vi.waitFor(async () => expect(await reason()).toContain(data), 30_000);
  expect(fs.readFileSync(logFile(environment), 'utf8')).toContain('not watching');

  fs.rmSync(data);
  vi.advanceTimersByTime(10_000);
  await vi.waitFor(async () => expect(await reason()).toBeUndefined(), 30_000);
});
