import { _electron, type ElectronApplication } from '@playwright/test';
import { root } from '../../electron/launch/checkout.mjs';
import { rootFlags } from '../../electron/launch/electron-runtime';
import type { Home } from './home';

export const electronArguments = [root, ...rootFlags, '--disable-gpu'];

export function launchElectron(home: Home, ...parameters: string[]): Promise<ElectronApplication> {
  return _electron.launch({ args: [...electronArguments, ...parameters], cwd: home.folder, env: home.env });
}
