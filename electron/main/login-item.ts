import fs from 'node:fs';
import path from 'node:path';
import { app } from 'electron';
import { CoppiceError } from '#shared/errors';
import { appImageOf } from '#core/base/app-image';
import { writeAtomically } from '#core/base/disk';
import { type Environment, foldersOf } from '#core/base/environment';
import { autostartEntry } from './autostart-entry';

const HIDDEN = '--hidden';

export function wasStartedAtLogin(): boolean {
  return (
    process.argv.includes(HIDDEN) || (process.platform === 'darwin' && app.getLoginItemSettings().wasOpenedAtLogin)
  );
}

export function setStartAtLogin(environment: Environment, state: 'on' | 'off'): void {
  const args = [...(process.defaultApp ? [app.getAppPath()] : []), HIDDEN];
  if (environment.platform === 'darwin' && process.defaultApp && state === 'on') {
    // A login item takes no arguments there, so it would start a bare Electron.
    throw new CoppiceError(
      'forbidden',
      'On macOS only the installed app can start at login.',
      'Install it from the disk image.',
    );
  }
  if (environment.platform !== 'linux') return app.setLoginItemSettings({ openAtLogin: state === 'on', args });
  const file = path.join(foldersOf(environment).config, '../autostart/coppice.desktop');
  if (state === 'off') return fs.rmSync(file, { force: true });
  writeAtomically(
    file,
    autostartEntry([appImageOf(environment.variables, process.execPath) ?? process.execPath, ...args]),
  );
}
