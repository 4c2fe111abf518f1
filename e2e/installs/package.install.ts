import { execSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { FuseV1Options, getCurrentFuseWire } from '@electron/fuses';
import { root } from '../../electron/launch/checkout.mjs';
import { rootFlags } from '../../electron/launch/electron-runtime';
import { approveAndUndo } from '../harness/approval';
import { expect, test } from '../harness/test';
import { commandLineOf, withPackagedApp } from './installed-app';

const BUILT = {
  linux: 'linux-unpacked/coppice-desktop',
  darwin: `mac${process.arch === 'arm64' ? '-arm64' : ''}/Coppice.app/Contents/MacOS/Coppice`,
  win32: 'win-unpacked/Coppice.exe',
};
const program = process.env.COPPICE_PACKAGE ?? path.join(root, 'release', BUILT[process.platform]);

// In CI a missing package is a failure.
test.skip(!process.env.CI && !fs.existsSync(program), 'Build the package first: npm run package -- --dir');

test('the package has its fuses set', async () => {
  const wire = await getCurrentFuseWire(program);
  const on = Object.keys(FuseV1Options).filter((name) => wire[FuseV1Options[name]] === '1'.charCodeAt(0));
  expect(on).toEqual(
    expect.arrayContaining(['RunAsNode', 'EnableEmbeddedAsarIntegrityValidation', 'OnlyLoadAppFromAsar']),
  );
  expect(on.filter((name) => /Cookie|NodeOptions|NodeCli|GrantFile/.test(name))).toEqual([]);
});

test('with no Node and no git, the package sets up an agent, approves a proposal and runs a hook', async ({ home }) => {
  home.commit({ 'AGENTS.md': '# Rules\n\n- Be brief.\n' });
  home.removeGit();
  const launcher = path.join(
    home.env.XDG_DATA_HOME,
    `coppice/bin/coppice${process.platform === 'win32' ? '.cmd' : ''}`,
  );
  await withPackagedApp(home, [program, ...rootFlags, '--disable-gpu'], async (page) => {
    await expect(page.getByRole('heading', { level: 1, name: 'Garden' })).toBeVisible();
    const setUp = await page.evaluate(() => window.coppice.dispatch('agents.setup', { agents: ['claude'] }, 'set-up'));
    expect(setUp.error).toBeUndefined();
    if (process.platform === 'linux') expect(fs.readFileSync(launcher, 'utf8')).toContain("runtime=''");
    await approveAndUndo(page, home, { propose: commandLineOf(home, launcher) });
  });

  await commandLineOf(home, launcher)('checkpoint', '--body', 'Sowed the beans.', '--next-action', 'Stake the beans');
  const { command } = JSON.parse(home.read('../.claude/settings.json')).hooks.SessionStart[0].hooks[0];
  const input = JSON.stringify({
    session_id: 'one',
    cwd: home.folder,
    hook_event_name: 'SessionStart',
    source: 'startup',
  });
  expect(execSync(command, { cwd: home.folder, env: home.env, input, encoding: 'utf8' })).toContain('Stake the beans');
});
