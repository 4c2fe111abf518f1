import fs from 'node:fs';
import { expect, test, vi } from 'vitest';
import { scratchMemory } from './testing/scratch';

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
