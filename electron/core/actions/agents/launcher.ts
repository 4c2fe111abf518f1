import fs from 'node:fs';
import path from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { CoppiceError } from '#shared/errors';
import { digest } from '#core/base/digest';
import { realPath } from '#core/base/paths';
import { version } from '../../../../package.json';
import { listFolder, readJson, readText, writeAtomically, writeJson } from '#core/base/disk';
import { type Environment, foldersOf } from '#core/base/environment';
import { findProgram } from '#core/base/find-program';
import { agentData } from '#core/base/agent-folders';

const XDG = ['XDG_CONFIG_HOME', 'XDG_DATA_HOME', 'XDG_STATE_HOME', 'XDG_CACHE_HOME'];

/** What clients call. Its path is the same after every upgrade; only its text changes. */
export const launcherFile = (environment: Environment) =>
  path.join(foldersOf(environment).data, 'bin', environment.platform === 'win32' ? 'coppice.cmd' : 'coppice');

const originFile = (environment: Environment) => agentData(environment, 'launcher.json');

/** Quotes a word for `sh`, and for the splitting that Hermes does in its place. */
export const shellWord = (word: string) =>
  /^[\w@%+=:,./-]+$/.test(word) ? word : `'${word.replaceAll("'", `'\\''`)}'`;

export function commandLine({ platform }: Environment, words: readonly string[]): string {
  if (platform !== 'win32') return words.map(shellWord).join(' ');
  // Clients use cmd, PowerShell or Git Bash there, and all three take forward slashes.
  return words
    .map((word) => word.replaceAll('\\', '/'))
    .map((word) => (/^[\w:./-]+$/.test(word) ? word : `"${word}"`))
    .join(' ');
}

function launchOf({ launch }: Environment) {
  if (launch) return launch;
  throw new CoppiceError('not-found', 'This copy of Coppice does not know where its command line is.');
}

/** Node cannot read an archive, and an AppImage is mounted somewhere else each time, so there the script is copied out. */
function scriptFile(environment: Environment): string {
  const { script } = launchOf(environment);
  if (!environment.variables.APPIMAGE && !/\.asar[\\/]/.test(script)) return realPath(script);
  return agentData(environment, 'cli', digest(listFolder(path.dirname(script)).join()), path.basename(script));
}

function launcherText(environment: Environment): string {
  const { variables } = environment;
  const { executable } = launchOf(environment);
  const isNode = /^node(js)?(\.exe)?$/i.test(path.basename(executable));
  const node = isNode ? executable : (findProgram(environment, 'node') ?? '');
  const app = (!isNode && variables.APPIMAGE) || executable;
  const script = scriptFile(environment);
  if (environment.platform === 'win32') {
    const literal = (text: string) => text.replaceAll('%', '%%');
    return [
      '@echo off',
      'chcp 65001 >nul',
      'setlocal',
      ...XDG.map((name) => `set "${name}=${literal(variables[name] ?? '')}"`),
      'set "NODE_OPTIONS="',
      'set "ELECTRON_RUN_AS_NODE=1"',
      `set "runtime=${literal(node)}"`,
      `if not exist "%runtime%" set "runtime=${literal(app)}"`,
      `"%runtime%" "${literal(script)}" %*`,
      'if "%~1"=="hook" exit /b 0',
      '',
    ].join('\r\n');
  }
  return `#!/bin/sh
# Written by Coppice. Agents' hooks and MCP settings call this file.
# Some clients pass on few variables, so the folders that were in use at set-up are named here.
${XDG.map((name) => (variables[name] ? `export ${name}=${shellWord(variables[name])}` : `unset ${name}`)).join('\n')}
unset NODE_OPTIONS
script=${shellWord(script)}
runtime=${shellWord(node)}
if [ ! -x "$runtime" ]; then
  runtime=${shellWord(app)}
  if [ -x "$runtime" ]; then export ELECTRON_RUN_AS_NODE=1; else runtime=node; fi
fi
[ "$1" = hook ] || exec "$runtime" "$script" "$@"
# A hook never fails a session, even after Coppice has been removed.
[ -f "$script" ] && "$runtime" "$script" "$@" 2>/dev/null && exit
# Input that nobody reads breaks the client's write. It is read in the background, as a client may never close it.
[ -t 0 ] || { cat <&3 >/dev/null 2>&1 & } 3<&0
echo '{}'
`;
}

export const isLauncherCurrent = (environment: Environment) =>
  readText(launcherFile(environment)) === launcherText(environment);

/** Points the launcher at the running copy of Coppice. */
export function writeLauncher(environment: Environment): void {
  const [source, script] = [realPath(launchOf(environment).script), scriptFile(environment)];
  if (script !== source && !fs.existsSync(script)) {
    // The entry goes last, so that its presence shows the copy to be whole.
    const names = listFolder(path.dirname(source)).filter((name) => name !== path.basename(source));
    for (const name of [...names, path.basename(source)]) {
      writeAtomically(path.join(path.dirname(script), name), fs.readFileSync(path.join(path.dirname(source), name)));
    }
  }
  const file = launcherFile(environment);
  const origin = { version, script };
  if (!isLauncherCurrent(environment)) writeAtomically(file, launcherText(environment), { mode: 0o755 });
  else if ((fs.statSync(file).mode & 0o100) === 0) fs.chmodSync(file, 0o755);
  if (!isDeepStrictEqual(readJson(originFile(environment)), origin)) writeJson(originFile(environment), origin);
}

/** After an upgrade or a move, points the launcher at the running copy. It leaves a working one to whoever wrote it. */
export function mendLauncher(environment: Environment): void {
  if (!environment.launch) return;
  const written = readJson<{ version: string; script: string }>(originFile(environment));
  const isNewer = version.localeCompare(written?.version ?? '', 'en', { numeric: true }) > 0;
  if (isNewer || !fs.existsSync(written?.script ?? '') || !fs.existsSync(launcherFile(environment)))
    writeLauncher(environment);
}
