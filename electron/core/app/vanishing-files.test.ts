import fs from 'node:fs';
import path from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { readClientText } from '#core/actions/agents/imports/client-text';
import { readSnapshot } from '#core/storage/memory/snapshot';
import { pendingFiles } from '#core/actions/sync/pending';
import { scratchFolder, scratchMemory } from '#core/testing/scratch';

/** As another program might, between a look at the file and its reading. */
function removeJustBeforeReading(doomed) {
  const { readFileSync } = fs;
  const spy = vi.spyOn(fs, 'readFileSync').mockImplementation((file, options) => {
    if (file === doomed) fs.rmSync(doomed);
    return readFileSync(file, options);
  });
  onTestFinished(() => spy.mockRestore());
}

test('a client’s file that vanishes reads as missing', () => {
  const file = path.join(scratchFolder(), 'MEMORY.md');
  fs.writeFileSync(file, '- One\n');
  removeJustBeforeReading(file);
  expect(readClientText(file)).toBeNull();
});

test('a checkpoint that vanishes does not stop the others from being sent', async () => {
  const [gone, fresh] = ['gone', 'fresh'].map((name) => `.agent-crystals/checkpoints/${name}.md`);
  const { context, folder, write } = scratchMemory({ [gone]: '# Gone\n' });
  write({ [fresh]: '# Fresh\n' });
  const snapshot = await readSnapshot(context);
  removeJustBeforeReading(path.join(folder, gone));
  expect(await pendingFiles(snapshot)).toEqual([fresh]);
  expect(fs.existsSync(path.join(folder, gone))).toBe(false);
});
