import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { findOnPath } from '../harness/programs';

/** A program that `variable` names, or else conda-forge's, which is fetched once. */
function provide(variable: string, file: string, request: readonly string[]): string {
  if (process.env[variable]) return process.env[variable];
  const cache = process.env.XDG_CACHE_HOME ?? path.join(os.homedir(), '.cache');
  const prefix = path.join(cache, 'coppice-tests', variable.toLowerCase());
  if (!fs.existsSync(path.join(prefix, file))) {
    if (!findOnPath('micromamba')) throw new Error(`Set ${variable} to ${path.basename(file)}, or install micromamba.`);
    execFileSync('micromamba', ['create', '-y', '-q', '-p', prefix, '-c', 'conda-forge', ...request]);
  }
  return path.join(prefix, file);
}

export const provideWindowsNode = () =>
  provide('WINDOWS_NODE', 'node.exe', ['--platform', 'win-64', '--no-deps', 'nodejs=20']);

export const providePowerShell = () => provide('POWERSHELL', 'bin/pwsh', ['powershell']);

/** Lets PowerShell start on a machine without ICU, and keeps it off the network. */
export const POWERSHELL_VARIABLES = {
  DOTNET_SYSTEM_GLOBALIZATION_INVARIANT: '1',
  POWERSHELL_TELEMETRY_OPTOUT: '1',
  POWERSHELL_UPDATECHECK: 'Off',
};
