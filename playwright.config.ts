import { defineConfig } from '@playwright/test';
import { root } from './electron/launch/checkout.mjs';
import { findElectron } from './electron/launch/electron-runtime';
import { canOpenWindows } from './e2e/harness/display';
import { findBrowser } from './e2e/harness/programs';

const hasElectron = findElectron(root) && canOpenWindows();
const specs = (names: string) => names.split(' ').map((name) => `**/${name}.spec.ts`);

/**
 * Both hosts show the same pages, so to save time a journey runs in one of them: these in Electron, the others in
 * Chromium. With `ALL_JOURNEYS` set, each runs in both, and so do those tagged as long.
 */
const inElectron = specs('main-job first-start setup prune lessons project-files');
const isShort = !process.env.ALL_JOURNEYS;
const isShared = hasElectron && isShort;
const desktop = '**/desktop/*.spec.ts';

export default defineConfig({
  testDir: 'e2e',
  testMatch: '**/*.spec.ts',
  globalSetup: './e2e/harness/global-setup.ts',
  grepInvert: isShort ? /@long/ : undefined,
  fullyParallel: true,
  workers: 3,
  forbidOnly: Boolean(process.env.CI),
  timeout: 180_000,
  expect: { timeout: 30_000 },
  reporter: 'list',
  use: {
    viewport: { width: 1280, height: 800 },
    actionTimeout: 30_000,
    launchOptions: { executablePath: findBrowser() },
  },
  projects: [
    { name: 'chromium', testIgnore: [desktop, ...(isShared ? inElectron : [])] },
    ...(hasElectron
      ? [
          {
            name: 'electron',
            testIgnore: '**/*-cli.spec.ts',
            ...(isShared && { testMatch: [desktop, ...inElectron] }),
          },
        ]
      : []),
  ],
});
