import { exec, execSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';
import { picture } from '../electron/core/testing/picture';
import { createHome } from './harness/home';
import { expect, test } from './harness/test';

const preload = fileURLToPath(new URL('../electron/core/testing/kill-at-write.cjs', import.meta.url));
/** Set `KILL_EVERY=1` to kill at every write. */
const STRIDE = Number(process.env.KILL_EVERY ?? 23);
const SETUP = ['setup', '--yes', '--agents', 'codex,claude'];

function usedHome() {
  const home = createHome("Åse's hjem");
  home.commit({ 'AGENTS.md': '- Use pnpm.\n' });
  home.write({ '../.codex/AGENTS.md': '- Answer in Norwegian.\n', '../.codex/config.toml': 'model = "x" # why\n' });
  return home;
}

test.beforeEach(() =>
  test.skip(test.info().project.name !== 'chromium', 'The command line is the same for both hosts.'),
);

for (const killed of ['setup', 'unlink']) {
  test(`${killed} can be killed at any write, and nothing is lost`, { tag: '@long' }, async () => {
    test.setTimeout(0);
    for (let write = Math.ceil(STRIDE / 2), status = null; status === null; write += STRIDE) {
      const home = usedHome();
      const before = picture(home.folder);
      if (killed === 'unlink') await home.json(...SETUP);
      const env = { NODE_OPTIONS: `--require ${JSON.stringify(preload)}`, KILL_AT_WRITE: String(write) };
      ({ status } = await home.cli(killed === 'setup' ? SETUP : ['unlink'], { env }));
      expect(home.read('../.codex/AGENTS.md'), `after write ${write}`).toContain('Answer in Norwegian.');
      if (killed === 'setup') {
        await home.json(...SETUP);
        expect(home.read('../.codex/AGENTS.md')).toMatch(/Use pnpm[^]*Answer in Norwegian/);
      }
      await home.json('unlink');
      expect(picture(home.folder), `after write ${write}`).toEqual(before);
      home.remove();
    }
  });
}

test('a hook’s command line works in an odd home with no variables, and is silent once Coppice is gone', async () => {
  test.skip(process.platform === 'win32', 'The launcher is a batch file there.');
  const home = usedHome();
  await home.json(...SETUP);
  const { hooks } = JSON.parse(home.read('../.codex/hooks.json'));
  const run = (event: string, input: object) =>
    execSync(hooks[event][0].hooks[0].command, {
      cwd: home.folder,
      env: { HOME: home.folder },
      input: JSON.stringify(input),
      encoding: 'utf8',
    });
  run('Stop', { session_id: 'one', last_assistant_message: 'Half done.' });
  const launcher = path.join(home.env.XDG_DATA_HOME!, 'coppice', 'bin', 'coppice');
  expect(run('SessionStart', { session_id: 'two' })).toContain('Half done.');
  fs.writeFileSync(launcher, home.read(launcher).replace(/^script=.*$/m, 'script=/gone'));
  // More than a pipe holds, so that the write breaks every time if nothing reads it.
  expect(run('Stop', { last_assistant_message: 'Done. '.repeat(500_000) })).toBe('{}\n');
  const leftOpen = promisify(exec)(hooks.SessionStart[0].hooks[0].command, { env: { HOME: home.folder } });
  expect(await leftOpen).toEqual({ stdout: '{}\n', stderr: '' });
  home.remove();
});
