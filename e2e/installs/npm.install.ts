import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import fs from 'node:fs';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { root } from '../../electron/launch/checkout.mjs';
import { findElectron } from '../../electron/launch/electron-runtime';
import { approveAndUndo } from '../harness/approval';
import { serve } from '../harness/browser-host';
import type { Home } from '../harness/home';
import { expect, test } from '../harness/test';
import { commandLineOf } from './installed-app';

// npm keeps the real home, for its registry and its cache. Only the prefix is a scratch one.
const npm = (cwd: string, ...words: string[]) =>
  execFileSync('npm', [...words, '--loglevel=error'], { cwd, encoding: 'utf8' });

const sources: Record<string, (home: Home) => string[]> = {
  'a tarball': ({ folder }) => [
    path.join(folder, npm(root, 'pack', '--pack-destination', folder).trim().split('\n').at(-1)!),
  ],
  // Without the flag npm links the global folder to its temporary clone, and then deletes the clone.
  'a git URL': () => [
    '--install-links',
    `git+${pathToFileURL(root).href}#${execFileSync('git', ['rev-parse', 'HEAD'], { cwd: root, encoding: 'utf8' }).trim()}`,
  ],
};

for (const [name, source] of Object.entries(sources)) {
  test(`installed from ${name}, the command line and the app approve a proposal`, async ({ home, lazyBrowser }) => {
    const prefix = path.join(home.folder, 'global');
    const program = path.join(prefix, 'bin/coppice');
    npm(home.folder, 'install', '--global', '--prefix', prefix, ...source(home));
    expect(fs.realpathSync.native(program).startsWith(prefix)).toBe(true);
    home.commit({ 'AGENTS.md': '# Rules\n\n- Be brief.\n' });

    const server = await serve(home, program);
    try {
      const page = await (await lazyBrowser()).newPage();
      await page.goto(server.url);
      await approveAndUndo(page, home, { propose: commandLineOf(home, program) });
    } finally {
      await server.stop();
    }

    const electron = findElectron(root);
    if (!electron) return console.log('There is no Electron here, so the desktop window was not tried.');
    const env = { ...home.env, ELECTRON_OVERRIDE_DIST_PATH: path.dirname(electron) };
    const app = spawn(program, [], { cwd: home.folder, env, stdio: 'inherit' });
    const exited = once(app, 'exit');
    // The page reads its theme from this storage as soon as it runs.
    const storage = path.join(home.env.XDG_STATE_HOME, 'coppice/desktop/Local Storage');
    await expect
      .poll(() => fs.existsSync(storage))
      .toBe(true)
      .finally(() => app.kill());
    expect((await exited)[0]).toBe(0);
  });
}
