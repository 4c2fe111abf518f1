// Finds or gets what the journeys need, and says what will be skipped.
import { spawnSync } from 'node:child_process';
import { root, run, runTool } from '../../electron/launch/checkout.mjs';
import { obtainElectron } from '../../electron/launch/electron-runtime';
import { canOpenWindows } from './display';
import { findBrowser, findOnPath } from './programs';

/** Installs Debian packages, where that needs no password. */
function installPackages(...names: string[]): void {
  const prefix = process.getuid?.() === 0 ? [] : ['sudo', '-n'];
  if (!findOnPath('apt-get') || (prefix.length > 0 && spawnSync('sudo', ['-n', 'true']).status !== 0)) return;
  console.error(`Installing ${names.join(', ')}…`);
  for (const words of [['update'], ['install', '-y', '--no-install-recommends', ...names]]) {
    const [command, ...parameters] = [...prefix, 'env', 'DEBIAN_FRONTEND=noninteractive', 'apt-get', '-qq', ...words];
    run(command, parameters, { stdio: ['ignore', 'ignore', 'inherit'] });
  }
}

if (!findBrowser()) installPackages('chromium');
if (!findBrowser()) runTool('@playwright/test', ['install', 'chromium', '--no-shell']);
if (!findBrowser()) {
  console.error('No browser was found. Install Chromium or Chrome, or name one in COPPICE_BROWSER.');
  process.exit(1);
}

try {
  await obtainElectron(root);
  if (!canOpenWindows()) installPackages('xvfb', 'libgtk-3-0', 'libnss3', 'libgbm1', 'libasound2', 'libnotify4');
  if (!canOpenWindows()) throw new Error('There is no display and no Xvfb');
} catch (error) {
  console.error(
    `${(error as Error).message}: the journeys run in Chromium alone, and those in e2e/desktop are skipped.`,
  );
}
