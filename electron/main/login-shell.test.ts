import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { afterAll, describe, expect, test } from 'vitest';
import { withLoginShell } from './login-shell';

const home = fs.mkdtempSync(path.join(os.tmpdir(), 'coppice-shell-'));
fs.writeFileSync(
  path.join(home, '.profile'),
  'echo PATH=greeting\nexport PATH=/opt/git/bin CODEX_HOME=/codex API_KEY=private\n',
);
afterAll(() => fs.rmSync(home, { recursive: true }));

describe.skipIf(process.platform === 'win32')('the login shell', () => {
  const resolve = (variables) =>
    withLoginShell({ home, platform: 'darwin', variables: { HOME: home, PATH: '/bin', ...variables } });

  test('gives the profile’s PATH and agent homes, and nothing else', async () => {
    const variables = await resolve({ SHELL: '/bin/sh' });
    expect(variables).toMatchObject({ PATH: '/opt/git/bin', CODEX_HOME: '/codex' });
    expect(variables.API_KEY).toBeUndefined();
  });

  test('is not asked from a terminal, and may be missing', async () => {
    expect((await resolve({ SHELL: '/bin/sh', TERM: 'xterm' })).PATH).toBe('/bin');
    expect((await resolve({ SHELL: path.join(home, 'gone') })).PATH).toBe('/bin');
  });
});
