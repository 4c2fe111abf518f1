import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { describe, expect, test } from 'vitest';
import { launcherFile } from '#core/base/agent-folders';
import { scratchFolder } from '#core/testing/scratch';
import { commandLine, shellWord } from './command-line';
import { checkLauncher } from './doctor/launcher-check';
import { mendLauncher, writeLauncher } from './launcher';

const NODE = shellWord(process.execPath);

/** A home in which shell scripts stand in for the app and for other Nodes. Its command line prints its arguments. */
function staged(platform) {
  const home = scratchFolder();
  const at = (file) => path.join(home, file);
  function put(file, text) {
    fs.mkdirSync(path.dirname(at(file)), { recursive: true });
    fs.writeFileSync(at(file), text, { mode: 0o755 });
    return at(file);
  }
  const program = (file, body = `exec ${NODE} "$@"`) => put(file, `#!/bin/sh\n${body}\n`);
  const script = (file) => put(file, `console.log('"serverInfo"', ...process.argv.slice(2))`);
  const running = (launch, variables = {}) => ({
    home,
    platform,
    launch,
    variables: { PATH: at('bin'), ...variables },
  });
  /** As a client that was opened from the Finder: nothing of the person's is on its PATH. */
  const launch = (...words) =>
    spawnSync(launcherFile(running()), words, { env: { PATH: at('none') }, encoding: 'utf8', input: '' }).stdout.trim();
  return { at, program, script, running, launch, read: () => fs.readFileSync(launcherFile(running()), 'utf8') };
}

describe.skipIf(process.platform === 'win32')('the launcher', () => {
  const macApp = ({ program, script }, folder) => ({
    executable: program(`${folder}/Coppice.app/Contents/MacOS/Coppice`),
    script: script(`${folder}/Coppice.app/Contents/Resources/app.asar.unpacked/dist/cli/coppice.cjs`),
  });

  test('outlives a Mac app that ran from its disk image', () => {
    const mac = staged('darwin');
    mac.program('bin/node');
    writeLauncher(mac.running(macApp(mac, 'Volumes/Coppice')));
    fs.rmSync(mac.at('Volumes'), { recursive: true });
    expect(mac.launch('mcp')).toBe('"serverInfo" mcp');
  });

  test('without Node, asks for the app to be moved, finds it there, and then runs it in place', async () => {
    const mac = staged('darwin');
    const passing = mac.running(macApp(mac, 'AppTranslocation/1F2E/d'));
    writeLauncher(passing);
    expect(await checkLauncher(passing)).toMatchObject({ ok: false, message: expect.stringContaining('Applications') });
    fs.rmSync(mac.at('AppTranslocation'), { recursive: true });
    const installed = mac.running(macApp(mac, 'Applications'));
    expect(mac.launch('hook', 'codex', 'start')).toContain('hook codex start');
    mendLauncher(installed);
    expect(mac.read()).toContain(installed.launch.script);
    expect(await checkLauncher(installed)).toMatchObject({ ok: true });
  });

  test('follows the link to a Node that an upgrade has replaced', () => {
    const { at, program, script, running, launch } = staged('darwin');
    const executable = program('Cellar/20/node');
    fs.mkdirSync(at('bin'));
    fs.symlinkSync(executable, at('bin/node'));
    writeLauncher(running({ executable, script: script('cli/coppice.cjs') }));
    fs.renameSync(at('Cellar/20'), at('Cellar/22'));
    fs.rmSync(at('bin/node'));
    fs.symlinkSync(at('Cellar/22/node'), at('bin/node'));
    expect(launch('mcp')).toContain('serverInfo');
  });

  test('passes over a Node that is too old, and sees through a shim', () => {
    const { at, program, script, running, read } = staged('linux');
    const old = `Object.defineProperty(process.versions, 'node', { value: '16.20.2' }); process.execPath = '/old'`;
    program('old/node', `exec ${NODE} -p "${old}; $2"`);
    program('shims/node');
    const app = { executable: program('opt/coppice-desktop'), script: script('opt/cli/coppice.cjs') };
    writeLauncher(running(app, { PATH: `${at('old')}:${at('shims')}` }));
    expect(read()).toContain(`\nruntime=${NODE}\n`);
  });

  test('runs an AppImage as Node where that would put --no-sandbox first', () => {
    const { at, program, script, running, launch } = staged('linux');
    const APPIMAGE = program(
      'Coppice.AppImage',
      `case " $* " in *" --no-sandbox "*) exec ${NODE} "$@";; esac\nexec ${NODE} --no-sandbox "$@"`,
    );
    const mounted = { executable: program('mount/coppice-desktop'), script: script('mount/cli/coppice.cjs') };
    writeLauncher(running(mounted, { APPIMAGE, APPDIR: at('mount') }));
    fs.rmSync(at('mount'), { recursive: true });
    expect(launch('mcp')).toBe('"serverInfo" --no-sandbox mcp');
  });

  test('does not take another program’s AppImage for its own', () => {
    const { at, program, script, running, read } = staged('linux');
    const app = { executable: program('opt/coppice-desktop'), script: script('opt/cli/coppice.cjs') };
    writeLauncher(running(app, { APPIMAGE: at('Editor.AppImage'), APPDIR: at('mount') }));
    expect(read()).not.toContain('Editor');
    expect(read()).toContain(app.script);
  });
});

test.each([
  ['powershell', 'C:\\Users\\jo\\c.cmd', 'C:/Users/jo/c.cmd hook'],
  ['powershell', "C:\\Users\\José O'Neil\\c.cmd", "& 'C:/Users/José O''Neil/c.cmd' hook"],
  ['either', "C:\\Users\\José O'Neil\\c.cmd", `C:/Users/'José O'"'"'Neil'/c.cmd hook`],
  ['plain', 'C:\\Users\\Jo Doe\\c.cmd', '"C:/Users/Jo Doe/c.cmd" hook'],
])('on Windows, for %s, %s is called as %s', (shell, launcher, line) => {
  expect(commandLine({ platform: 'win32' }, [launcher, 'hook'], shell)).toBe(line);
});
