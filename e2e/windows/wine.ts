import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { cliScript, findOnPath } from '../harness/programs';
import { provideWindowsNode } from './programs';

export const USER = 'José Ash';

interface RunOptions {
  readonly input?: string;
  readonly variables?: Readonly<Record<string, string>>;
}

/** A scratch Windows under Wine, with Node and no git. Coppice is installed in the home folder, as npm would do it. */
export async function createWindows() {
  if (!findOnPath('wine')) throw new Error('These tests need Wine: apt-get install wine wine64');
  const scratch = fs.mkdtempSync(path.join(os.tmpdir(), 'coppice-wine-'));
  const drive = path.join(scratch, 'prefix/drive_c');
  const home = path.join(drive, 'users', USER);
  const env = {
    PATH: process.env.PATH,
    HOME: scratch,
    USER,
    LANG: 'C.UTF-8',
    WINEPREFIX: path.dirname(drive),
    WINEDEBUG: '-all',
    WINEDLLOVERRIDES: 'mscoree,mshtml,winemenubuilder.exe=',
  };
  /** A path below the home folder, as Linux and as Windows name it. */
  const at = (file: string) => path.join(home, file);
  const named = (file: string) => path.win32.join('C:\\users', USER, file);

  /** Node under Wine cannot use a Unix pipe, so its streams are files. */
  async function run(words: readonly string[], { input = '', variables }: RunOptions = {}) {
    const streams = fs.mkdtempSync(path.join(scratch, 'streams-'));
    const files = ['in', 'out', 'errors'].map((name) => path.join(streams, name));
    fs.writeFileSync(files[0]!, input);
    const stdio = files.map((file, index) => fs.openSync(file, index === 0 ? 'r' : 'w'));
    const cwd = fs.existsSync(home) ? home : scratch;
    const [status] = await once(spawn('wine', words, { cwd, env: { ...env, ...variables }, stdio }), 'exit');
    stdio.forEach((descriptor) => fs.closeSync(descriptor));
    return { status, stdout: fs.readFileSync(files[1]!, 'utf8'), stderr: fs.readFileSync(files[2]!, 'utf8') };
  }

  function put(file: string, text: string): void {
    fs.mkdirSync(path.dirname(at(file)), { recursive: true });
    fs.writeFileSync(at(file), text);
  }

  await run(['winecfg', '-v', 'win10']);
  const node = provideWindowsNode();
  const installed = 'AppData/Roaming/npm/node_modules/coppice/dist/cli';
  fs.cpSync(path.dirname(cliScript), at(installed), { recursive: true });
  // Wine 8 lacks the socket option for keep-alive, and fails every connection that asks for it.
  put('wine.cjs', `require('node:net').Socket.prototype.setKeepAlive = function () { return this; };`);
  const launcher = 'AppData/Local/Coppice/data/bin/coppice.cmd';
  const cli = (words: readonly string[], options?: RunOptions) =>
    run([node, '--require', named('wine.cjs'), named(`${installed}/coppice.cjs`), ...words], options);

  return {
    scratch,
    env,
    node,
    launcher,
    at,
    named,
    put,
    cli,
    load: (file: string) => fs.readFileSync(at(file), 'utf8'),
    launch: (words: readonly string[], options?: RunOptions) =>
      run(['cmd', '/d', '/c', named(launcher), ...words], options),
    /** Runs `coppice --json --yes …` and gives its value. Rejects unless it exits with 0. */
    async json(...words: string[]) {
      const { status, stdout, stderr } = await cli(['--json', '--yes', ...words]);
      if (status !== 0) throw new Error(`coppice ${words.join(' ')} exited with ${status}: ${stdout}${stderr}`);
      return JSON.parse(stdout);
    },
    /** Ends what still runs in this scratch Windows, and in no other. */
    remove() {
      for (const word of ['-k', '-w']) spawnSync('wineserver', [word], { env, stdio: 'ignore' });
      fs.rmSync(scratch, { recursive: true, force: true });
    },
  };
}
