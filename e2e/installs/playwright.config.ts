import { defineConfig } from '@playwright/test';

/** Too slow for `npm test`: these pack, install and package the project. */
export default defineConfig({
  testMatch: '*.install.ts',
  globalSetup: '../harness/global-setup.ts',
  outputDir: '../../test-results',
  workers: 1,
  timeout: 900_000,
  expect: { timeout: 30_000 },
  reporter: 'list',
});
