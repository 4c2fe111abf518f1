import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { CONFIG_FILE, LEDGER, PROPOSALS } from '#shared/format/paths';
import { scratchMemory } from '#core/testing/scratch';

const EVENT = `${LEDGER}/2026-01/20260101T000000000Z-a.json`;

test('a file past its limit of size is named, and is not read', async () => {
  const { call, folder, write } = scratchMemory({ 'a.md': '- One\n' });
  for (const file of ['huge.md', CONFIG_FILE, EVENT, `${PROPOSALS}/a.json`]) {
    write({ [file]: '' });
    // Node cannot read this much at all, and the disk need not hold it.
    fs.truncateSync(path.join(folder, file), 2 ** 31);
  }
  const propose = call('review.propose', { changes: [{ file: 'huge.md', add: 'Two' }], why: 'Learned today.' });
  await expect(propose).rejects.toMatchObject({ code: 'too-large', message: 'huge.md is larger than 5 MB.' });
  const { problems } = await call('memory.status', {});
  expect(new Set(problems.map(({ file }) => file))).toEqual(new Set(['huge.md', CONFIG_FILE, EVENT]));
  expect(await call('review.queue', {})).toMatchObject([{ broken: expect.stringContaining('larger than 100 MB') }]);
});

test('settings and events that are nested too deeply are named and passed over', async () => {
  const deep = `"extra":${'['.repeat(50_000)}${']'.repeat(50_000)}`;
  const { call } = scratchMemory({
    'a.md': '- One\n',
    [CONFIG_FILE]: `{${deep}}`,
    [EVENT]: `{"kind":"note","at":"2026-01-01","machine":{"id":"a","name":"a"},${deep}}`,
  });
  expect((await call('memory.status', {})).problems).toMatchObject([
    { file: CONFIG_FILE, message: expect.stringContaining('more than 1000 levels') },
    { file: EVENT },
  ]);
});
