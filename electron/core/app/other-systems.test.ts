import fs from 'node:fs';
import path from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { describeAddress } from '#core/actions/sync/address';
import { refuseUnholdable } from '#core/actions/sync/refusals';
import { twoMachines } from '#core/actions/sync/testing/two-machines';
import { explainGitFailure } from '#core/actions/sync/transport/failures';
import { foldNamesIn } from '#core/testing/folding-disk';
import { scratchMemory } from '#core/testing/scratch';
import { createCore } from './core';

const propose = (call, file) => call('review.propose', { changes: [{ file, add: 'Likes tea.' }], why: 'Said so' });

test('on a Mac’s disk, a file with a decomposed name is committed once, and the folder may be typed in any case', async () => {
  const memory = scratchMemory({ 'café.md': '- Opens at nine.\n' }, { withoutGit: true });
  memory.git('config', 'core.precomposeunicode', 'true');
  fs.renameSync(path.join(memory.folder, 'café.md'), path.join(memory.folder, 'café.md'.normalize('NFD')));
  foldNamesIn(memory.home);
  const core = createCore({ environment: memory.environment, host: 'cli', folder: path.join(memory.home, '.AGENTS') });
  onTestFinished(core.close);
  await core.call('curate.remember', { file: 'café.md', text: 'Shuts at five.' });
  expect(
    memory
      .git('ls-tree', '--name-only', '-z', 'HEAD')
      .split('\0')
      .filter((name) => name.startsWith('caf')),
  ).toEqual(['café.md']);
  expect(memory.git('show', 'HEAD:café.md')).toBe('- Opens at nine.\n- Shuts at five.');
});

test('a new name that some system cannot hold is refused, and one that is there already is not', async () => {
  const { call } = scratchMemory({ 'AGENTS.md': '- Be brief.\n', 'Q1: old.md': '- Plans.\n', 'notes/a.md': '- A.\n' });
  for (const [file, cause] of [
    ['notes/Q1: plan?.md', 'allows no :'],
    ['aux.md', 'for a device'],
    ['agents.md', 'for AGENTS.md'],
    ['Notes/b.md', 'for notes'],
  ]) {
    await expect(propose(call, file)).rejects.toThrow(cause);
    await expect(call('files.save', { file, base: null, text: '- New.\n' })).rejects.toThrow(cause);
  }
  await expect(propose(call, 'Q1: old.md')).resolves.toMatchObject({ id: expect.any(String) });
  await expect(call('files.rename', { file: 'notes/a.md', to: 'notes/A.md' })).resolves.toBeDefined();
});

test('sync names a file that this disk cannot hold, and changes nothing', async () => {
  const { laptop } = twoMachines(undefined, undefined, { 'A.md': '- Other.\n' });
  laptop.git('config', 'core.ignorecase', 'true');
  await expect(laptop.sync()).rejects.toThrow('holds A.md, and this disk takes it for a.md');
  expect(laptop.git('status', '--porcelain')).toBe('');

  const onWindows = { environment: { platform: 'win32' }, folder: laptop.folder };
  const incoming = new Map([['aux.md', { path: 'aux.md', before: null, after: {} }]]);
  expect(() => refuseUnholdable(onWindows, new Map(), incoming)).toThrow('holds aux.md, and Windows keeps the name');
});

test('where links cannot be made, a link arrives as a plain file and is no edit', async () => {
  const { laptop, desktop } = twoMachines();
  laptop.git('config', 'core.symlinks', 'false');
  fs.symlinkSync('a.md', path.join(desktop.folder, 'CLAUDE.md'));
  desktop.commit({});
  desktop.git('push');
  await laptop.sync();
  expect(laptop.read('CLAUDE.md')).toBe('a.md');
  expect(laptop.git('status', '--porcelain', 'CLAUDE.md')).toBe('');
  expect((await laptop.call('review.queue', {})).filter(({ kind }) => kind === 'edit')).toEqual([]);
});

test('a refusal keeps the server’s own reason, however late it comes', () => {
  const said = `${'remote: See the documentation of this rule.\n'.repeat(20)}remote: Your organisation requires SSO.\n`;
  const errors = `${said}fatal: unable to access: The requested URL returned error: 403`;
  const { message } = explainGitFailure(describeAddress('https://example.com/me/memory.git'), errors);
  expect(message).toMatch(/denied access.*requires SSO/);
});

test('Bitbucket’s access tokens get the user name that it asks for', () => {
  expect(describeAddress('https://:secret@bitbucket.org/me/memory.git').credential.username).toBe('x-token-auth');
});
