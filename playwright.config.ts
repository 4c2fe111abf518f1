import { defineConfig } from '@playwright/test';
import { root } from './electron/launch/checkout.mjs';
import { findElectron } from './electron/launch/electron-runtime';
import { canOpenWindows } from './e2e/harness/display';
import { findBrowser } from './e2e/harness/programs';

const hasElectron = findElectron(root) && canOpenWindows();
const specs = (names: string) => names.split(' ').map((name) => `**/${name}.spec.ts`);

/**
 * Both hosts show the same pages, so to save time a journey runs in one of them: these in Electron, the others in
 * Chromium, and the main job in both. With `EVERY_HOST` set, all run in both.
 */
const inElectron = specs('first-start setup prune lessons project-files');
const isShared = hasElectron && !process.env.EVERY_HOST;
const desktop = '**/desktop/*.spec.ts';

export default defineConfig({
  testDir: 'e2e',
  testMatch: '**/*.spec.ts',
  globalSetup: './e2e/harness/global-setup.ts',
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
            ...(isShared && { testMatch: [desktop, ...specs('main-job'), ...inElectron] }),
          },
        ]
      : []),
  ],
});
