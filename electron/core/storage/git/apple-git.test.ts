import fs from 'node:fs';
import path from 'node:path';
import { expect, test, vi } from 'vitest';
import { scratchFolder } from '#core/testing/scratch';

const mac = vi.hoisted(() => ({ tools: '', started: [] }));

vi.mock('node:child_process', async (original) => ({
  ...(await original()),
  spawnSync(program) {
    mac.started.push(program);
    if (program !== '/usr/bin/xcode-select') return { status: 0, stdout: 'git version 2.39.5 (Apple Git-154)\n' };
    return { status: mac.tools ? 0 : 2, stdout: mac.tools && `${mac.tools}\n` };
  },
}));

test.skipIf(!fs.existsSync('/usr/bin/git')).each([
  ['were never installed', null, false],
  ['were emptied by an upgrade', 'usr/bin/make', false],
  ['hold git', 'usr/bin/git', true],
])('where a Mac’s developer tools %s, its stub is run only if that opens no installer', async (_, held, isGit) => {
  Object.assign(mac, { tools: held ? scratchFolder() : '', started: [] });
  if (held) fs.mkdirSync(path.join(mac.tools, held), { recursive: true });
  // What is known of each git is kept for the life of the module.
  vi.resetModules();
  const { findGit } = await import('./system-git');
  const found = findGit({ platform: 'darwin', home: scratchFolder(), variables: { PATH: '/usr/bin' } });
  expect([found !== null, mac.started.includes('/usr/bin/git')]).toEqual([isGit, isGit]);
});
