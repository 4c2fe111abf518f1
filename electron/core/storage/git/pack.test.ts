import fs from 'node:fs';
import { expect, test, vi } from 'vitest';
import { scratchMemory } from '#core/testing/scratch';
import { objectId } from './blob-id';

/** Git judges how many objects are loose by the folder `17`, so a few files that land there stand for thousands. */
function filesInSample(count) {
  const texts = [];
  for (let n = 0; texts.length < count; n++)
    if (objectId('sha1', 'blob', Buffer.from(`- Note ${n}\n`)).startsWith('17')) texts.push(`- Note ${n}\n`);
  return Object.fromEntries(texts.map((text, at) => [`notes/${at}.md`, text]));
}

test('once many objects are loose, a commit has git pack them, and nothing is lost', async () => {
  const { call, folder, git, read, write } = scratchMemory({ 'a.md': '- One\n', ...filesInSample(5) });
  git('config', 'gc.auto', '1000');
  write({ '../stray': 'In no commit' });
  const stray = git('hash-object', '-w', '../stray');
  fs.utimesSync(`${folder}/.git/objects/${stray.slice(0, 2)}/${stray.slice(2)}`, 1, 1);

  await call('curate.remember', { text: 'Two', file: 'a.md' });
  await vi.waitFor(() => {
    expect(git('count-objects', '-v')).toMatch(/^count: 1\n[^]*^packs: 1$/m);
    expect(fs.existsSync(`${folder}/.git/gc.pid`)).toBe(false);
  }, 60_000);
  expect(git('cat-file', 'blob', stray)).toBe('In no commit');

  git('config', 'gc.auto', '0');
  await call('curate.remember', { text: 'Three', file: 'a.md' });
  expect(read('a.md')).toBe('- One\n- Two\n- Three\n');
  expect(git('status', '--porcelain')).toBe('');
  expect(git('fsck', '--no-dangling')).toBe('');
});
