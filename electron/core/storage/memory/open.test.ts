import { createHash } from 'node:crypto';
import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { createCore } from '#core/app/core';
import { scratchMemory } from '#core/testing/scratch';
import { entryId } from './entry-id';

function fingerprint(folder) {
  const files = fs.existsSync(folder) ? fs.readdirSync(folder, { recursive: true }).sort() : [];
  return files.map((file) => [
    file,
    fs.statSync(path.join(folder, file)).isFile() &&
      createHash('sha1')
        .update(fs.readFileSync(path.join(folder, file)))
        .digest('hex'),
  ]);
}
const proposal = { why: 'x', changes: [{ file: 'a.md', add: 'two' }] };

test('reading a repository leaves it byte for byte as it was', async () => {
  const { call, folder, write } = scratchMemory({ 'a.md': '- one\n', 'b.md': '- b\n' });
  write({ 'b.md': '- edited\n' });
  const before = fingerprint(folder);
  for (const method of ['memory.state', 'memory.status', 'review.queue', 'review.verdicts', 'curate.compost'])
    await call(method, {});
  expect(fingerprint(folder)).toEqual(before);
});

const remove = (file) => fs.rmSync(file, { recursive: true });
test.each([
  ['a missing folder', 'no-memory', ({ folder }) => remove(folder)],
  ['a folder that is no repository', 'not-a-repository', ({ folder }) => remove(`${folder}/.git`)],
  [
    'an empty repository',
    'empty-repository',
    ({ git, folder }) => [remove(`${folder}/.git`), remove(`${folder}/a.md`), git('init')],
  ],
  ['an emptied ref', 'damaged-repository', ({ write }) => write({ '.git/refs/heads/main': '' })],
  ['a garbled HEAD', 'damaged-repository', ({ write }) => write({ '.git/HEAD': 'what' })],
  [
    'a lost object',
    'damaged-repository',
    ({ git, folder }) => remove(`${folder}/.git/objects/${git('rev-parse', 'HEAD^{tree}').replace(/../, '$&/')}`),
  ],
  ['a detached HEAD', 'detached-head', ({ git }) => git('switch', '--detach')],
  [
    'a merge in progress',
    'operation-in-progress',
    ({ git, write }) => write({ '.git/MERGE_HEAD': git('rev-parse', 'HEAD') }),
  ],
  [
    'a newer format',
    'newer-format',
    ({ commit }) => commit({ '.coppice/config.json': '{"version": 2, "budgets": []}' }),
  ],
])('%s gets a clear message, and nothing is written', async (_, code, arrange) => {
  const memory = scratchMemory({ 'a.md': '- one\n' });
  arrange(memory);
  const before = fingerprint(memory.folder);
  await expect(memory.call('review.propose', proposal)).rejects.toMatchObject({ code });
  const state = await memory.call('memory.state', {});
  expect((state.failure ?? state.readOnly).code).toBe(code);
  expect(fingerprint(memory.folder)).toEqual(before);
});

test('what cannot be read is named, and the rest goes on', async () => {
  const { call } = scratchMemory({
    'a.md': '- one\n',
    'UPPER.MD': '- two\n',
    'wide.md': Buffer.from('\uFEFF- x\n', 'utf16le'),
    'latin.md': Buffer.from('- café\n', 'latin1'),
    'huge.md': 'x'.repeat(5_000_001),
    '.coppice/config.json': '{',
    '.coppice/ledger/2026-01/cut.json': '{"kind":',
    '.coppice/ledger/2026-01/later.json':
      '{"kind":"from-the-future","at":"2026-01-01T00:00:00Z","machine":{"id":"a","name":"b"}}',
  });
  const { entries, problems } = await call('memory.status', {});
  expect(entries).toBe(2);
  expect(problems.map(({ message }) => message).join('\n')).toMatch(
    /^huge\.md.*5 MB.*\nlatin\.md.*Latin-1.*\nwide\.md.*UTF-16.*\n.*config\.json.*JSON.*\n.*cut\.json is damaged[^\n]*$/,
  );
  await expect(call('curate.remember', { text: 'x', file: 'latin.md' })).rejects.toMatchObject({
    code: 'unreadable-file',
  });
});

test('a memory in a sub-folder touches nothing outside it', async () => {
  const { environment, folder, git, write } = scratchMemory({ 'agents/a.md': '- one\n', bashrc: 'a\n' });
  write({ bashrc: 'b\n' });
  const { call } = createCore({ environment, host: 'cli', folder: path.join(folder, 'agents') });
  await call('review.approve', { ids: [(await call('review.propose', proposal)).id] });
  expect(
    git('show', '--name-only', '--format=')
      .split('\n')
      .every((file) => file.startsWith('agents/')),
  ).toBe(true);
  expect([git('status', '--porcelain'), await call('review.queue', {})]).toEqual([' M bashrc', []]);
});

test('a folder of notes can be adopted', async () => {
  const { call, folder, git } = scratchMemory({ 'a.md': '- one\n' });
  remove(`${folder}/.git`);
  expect(await call('memory.adopt', { folder })).toMatchObject({ state: 'open' });
  expect([git('status', '--porcelain'), await call('review.queue', {})]).toEqual(['', []]);
});

test("the manual's entry ids hold", () => {
  const rows = [
    ...fs.readFileSync('docs/format.md', 'utf8').matchAll(/^\| `(".*")` \| `(".*")` \| (\d) \| `([0-9a-f]{64})` \|$/gm),
  ];
  expect(rows.length).toBeGreaterThanOrEqual(3);
  for (const [, file, text, occurrence, id] of rows)
    expect(entryId(JSON.parse(file), JSON.parse(text), Number(occurrence))).toBe(id);
});
