import { defineConfig } from '@playwright/test';
import { root } from './electron/launch/checkout.mjs';
import { findElectron } from './electron/launch/electron-runtime';
import { canOpenWindows } from './e2e/harness/display';
import { findBrowser } from './e2e/harness/programs';

export default defineConfig({
  testDir: 'e2e',
  testMatch: '**/*.spec.ts',
  globalSetup: './e2e/harness/global-setup.ts',
  fullyParallel: true,
  workers: 2,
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
    { name: 'chromium', testIgnore: '**/desktop/**' },
    ...(findElectron(root) && canOpenWindows() ? [{ name: 'electron', testIgnore: '**/*-cli.spec.ts' }] : []),
  ],
});
