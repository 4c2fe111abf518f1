import path from 'node:path';
import { launcherFile } from '#core/base/agent-folders';
import type { Environment } from '#core/base/environment';
import { shellWord } from './command-line';

const XDG = ['XDG_CONFIG_HOME', 'XDG_DATA_HOME', 'XDG_STATE_HOME', 'XDG_CACHE_HOME'];

/** What the launcher runs. */
export interface LaunchPlan {
  readonly script: string;
  /** Empty where the machine has no Node that will do. */
  readonly node: string;
  /** The programs to try, in order, once that Node is gone. The last resort is whatever the `PATH` calls `node`. */
  readonly spares: readonly string[];
}

const isAscii = (text: string) => /^[ -~]*$/.test(text);

/**
 * A path as a batch file spells it. cmd reads the file in the console's code page, which cannot always be changed, so a
 * path that shares the person's name with the launcher's own is given from there.
 */
function batchPath(environment: Environment, file: string): string {
  const relative = path.win32.relative(path.win32.dirname(launcherFile(environment)), file);
  const isBetter = !isAscii(file) && isAscii(relative) && !path.win32.isAbsolute(relative);
  return (isBetter ? '%~dp0' : '') + (isBetter ? relative : file).replaceAll('%', '%%');
}

function batchFile(environment: Environment, { script, node, spares }: LaunchPlan): string {
  const { variables } = environment;
  const literal = (file: string) => batchPath(environment, file);
  return [
    '@echo off',
    'setlocal',
    // Otherwise cmd would prefer a `chcp` in the project's folder.
    'set "NoDefaultCurrentDirectoryInExePath=1"',
    // The other paths below are UTF-8. Given the client's input, `chcp` would consume it.
    'chcp 65001 >nul <nul',
    'endlocal',
    'setlocal',
    ...XDG.map((name) => `set "${name}=${literal(variables[name] ?? '')}"`),
    'set "NODE_OPTIONS="',
    'set "ELECTRON_RUN_AS_NODE=1"',
    `set "script=${literal(script)}"`,
    `set "runtime=${literal(node)}"`,
    ...spares.map((spare) => `if not exist "%runtime%" set "runtime=${literal(spare)}"`),
    'if not exist "%runtime%" for %%N in (node.exe) do set "runtime=%%~$PATH:N"',
    'if "%~1"=="hook" goto hook',
    '"%runtime%" "%script%" %*',
    'exit /b %errorlevel%',
    ':hook',
    '"%runtime%" "%script%" %* 2>nul',
    'if errorlevel 1 echo {}',
    'exit /b 0',
    '',
  ].join('\r\n');
}

function shellScript({ variables }: Environment, { script, node, spares }: LaunchPlan): string {
  return `#!/bin/sh
# Written by Coppice. Agents' hooks and MCP settings call this file.
# Some clients pass on few variables, so the folders that were in use at set-up are named here.
${XDG.map((name) => (variables[name] ? `export ${name}=${shellWord(variables[name])}` : `unset ${name}`)).join('\n')}
unset NODE_OPTIONS
script=${shellWord(script)}
runtime=${shellWord(node)}
flag=
if [ ! -x "$runtime" ]; then
  runtime=node
  for spare in ${spares.map(shellWord).join(' ')}; do
    [ -x "$spare" ] || continue
    # Unless an AppImage finds this flag among its arguments, it may put it first, where Node refuses it.
    runtime=$spare flag=--no-sandbox
    export ELECTRON_RUN_AS_NODE=1
    break
  done
fi
[ "$1" = hook ] || exec "$runtime" "$script" $flag "$@"
# A hook never fails a session, even after Coppice has been removed.
[ -f "$script" ] && "$runtime" "$script" $flag "$@" 2>/dev/null && exit
# Input that nobody reads breaks the client's write. It is read in the background, as a client may never close it.
[ -t 0 ] || { cat <&3 >/dev/null 2>&1 & } 3<&0
echo '{}'
`;
}

export const launcherText = (environment: Environment, plan: LaunchPlan) =>
  (environment.platform === 'win32' ? batchFile : shellScript)(environment, plan);
