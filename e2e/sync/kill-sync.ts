import assert from 'node:assert/strict';
import path from 'node:path';
import { fileURLToPath } from 'node:url';
import type { Home } from '../harness/home';

const KILLER = fileURLToPath(new URL('../../electron/core/testing/kill-at-write.cjs', import.meta.url));
const lines = (text: string) => text.split('\n').filter(Boolean).sort();

/**
 * Kills a sync just before every `stride`th change that it makes to the disk, until one runs to its end. Each sync has
 * a journal file to commit, a merge to make and an uncommitted edit to keep. Gives the number of kills.
 */
export async function killSyncs(laptop: Home, desktop: Home, stride: number): Promise<number> {
  const remote = path.join(laptop.folder, 'remote.git');
  const expected = ['- Start'];
  laptop.commit({ 'a.md': '- Start\n', 'b.md': '- Start\n' });
  laptop.git('clone', '--bare', '.', remote);
  await laptop.json('remote', 'set', remote);
  await laptop.json('sync');
  desktop.clone(remote);
  laptop.write({ 'b.md': '- Draft\n- Start\n' });

  for (let write = 1, kills = 0; ; write += stride, kills++) {
    const [mine, theirs] = [`- Mine ${write}`, `- Theirs ${write}`];
    expected.push(mine, theirs);
    desktop.git('pull');
    desktop.commit({
      'a.md': `${desktop.read('a.md')}${theirs}\n`,
      'b.md': `${desktop.read('b.md')}${theirs}\n`,
      [`new/${write}.md`]: theirs,
    });
    desktop.git('push');
    laptop.write({ 'a.md': `${laptop.read('a.md')}${mine}\n`, [`memory/2026-01-01-${write}.md`]: mine });
    laptop.git('commit', '-m', 'Write notes', 'a.md');

    const env = { NODE_OPTIONS: `--require ${JSON.stringify(KILLER)}`, KILL_AT_WRITE: String(write) };
    const { status } = await laptop.cli(['sync'], { env });
    assert.equal(laptop.git('fsck', '--no-dangling'), '');
    const { ahead, behind, held } = await laptop.json('sync');
    const after = `after a kill at write ${write}`;
    assert.deepEqual({ ahead, behind, held }, { ahead: 0, behind: 0, held: ['b.md'] }, after);
    assert.deepEqual(lines(laptop.git('-C', remote, 'show', 'main:a.md')), [...expected].sort(), after);
    assert.equal(laptop.git('-C', remote, 'show', `main:memory/2026-01-01-${write}.md`), mine, after);
    assert.equal(laptop.read('b.md'), `- Draft\n${desktop.read('b.md')}`, after);
    assert.equal(laptop.git('status', '--porcelain'), ' M b.md', after);
    if (status === 0) return kills;
  }
}
