import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { scratchMemory } from '#core/testing/scratch';

function signingMemory(files, options?) {
  const memory = scratchMemory(files, options);
  const [key, signers] = ['key', 'signers'].map((name) => path.join(memory.home, name));
  execFileSync('ssh-keygen', ['-q', '-t', 'ed25519', '-N', '', '-f', key]);
  fs.writeFileSync(signers, `person@example.com ${fs.readFileSync(`${key}.pub`, 'utf8')}`);
  const settings = {
    'commit.gpgsign': 'true',
    'gpg.format': 'ssh',
    'gpg.ssh.allowedSignersFile': signers,
    'user.signingkey': key,
  };
  for (const [name, value] of Object.entries(settings)) memory.git('config', name, value);
  return { ...memory, key };
}

test('an action and its undo are signed where git is set to sign', async () => {
  const { call, git } = signingMemory({ 'a.md': '- One\n' });
  const { event } = await call('curate.remember', { text: 'Two', file: 'a.md' });
  await call('memory.undo', { event });
  expect(git('log', '--format=%G? %an').split('\n')).toEqual(['G Test Person', 'G Test Person', 'N Test Person']);
  expect(git('status', '--porcelain')).toBe('');
});

test('the merge of a sync is signed', async () => {
  const origin = scratchMemory({ 'a.md': '- One\n' });
  const { call, git } = signingMemory({}, { from: origin.folder });
  origin.commit({ 'b.md': '- Theirs\n' });
  await call('curate.remember', { text: 'Mine', file: 'a.md' });
  await call('sync.run', { direction: 'pull' });
  expect(git('log', '--merges', '--format=%G?')).toBe('G');
});

test('when signing fails, nothing changes', async () => {
  const { call, git, key, read } = signingMemory({ 'a.md': '- One\n' });
  for (const file of [key, `${key}.pub`]) fs.rmSync(file);
  await expect(call('curate.remember', { text: 'Two', file: 'a.md' })).rejects.toMatchObject({
    code: 'git-failed',
    message: expect.stringContaining('key'),
  });
  expect([read('a.md'), git('rev-list', '--count', 'HEAD'), git('status', '--porcelain')]).toEqual([
    '- One\n',
    '1',
    '',
  ]);
});

test('without git, a memory that asks for signatures gets no unsigned commit', async () => {
  const { call, git } = signingMemory({ 'a.md': '- One\n' }, { withoutGit: true });
  await expect(call('curate.remember', { text: 'Two', file: 'a.md' })).rejects.toThrow('signed commits');
  expect(git('rev-list', '--count', 'HEAD')).toBe('1');
});
