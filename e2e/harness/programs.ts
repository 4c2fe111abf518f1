import fs from 'node:fs';
import path from 'node:path';
import { chromium } from '@playwright/test';
import { root } from '../../electron/launch/checkout.mjs';

export const cliScript = path.join(root, 'dist/cli/coppice.cjs');

export function findOnPath(...names: string[]): string | undefined {
  const folders = (process.env.PATH ?? '').split(path.delimiter);
  return names.flatMap((name) => folders.map((folder) => path.join(folder, name))).find((file) => fs.existsSync(file));
}

/** The one named by `COPPICE_BROWSER`, else Playwright's own, else the system's. */
export function findBrowser(): string | undefined {
  return [
    process.env.COPPICE_BROWSER,
    chromium.executablePath(),
    findOnPath('chromium', 'google-chrome', 'chromium-browser'),
    '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
    'C:\\Program Files\\Google\\Chrome\\Application\\chrome.exe',
  ].find((file) => file && fs.existsSync(file));
}
