import fs from 'node:fs';
import { defineConfig } from 'vitest/config';

const tests = ['shared', 'electron', 'renderer', 'e2e/eval', 'e2e/layers'].flatMap((folder) =>
  fs
    .readdirSync(folder, { recursive: true, encoding: 'utf8' })
    .filter((file) => /\.test\.tsx?$/.test(file))
    .map((file) => `${folder}/${file.replaceAll('\\', '/')}`),
);

/** A test that replaces a module, the clock or the disk needs a process to itself. The others load the core only once. */
const staging = tests.filter((file) => /\bvi\.|folding-disk|@vitest-environment/.test(fs.readFileSync(file, 'utf8')));
const plain = tests.filter((file) => !staging.includes(file));

export default defineConfig({
  oxc: { jsx: { runtime: 'automatic' } },
  test: {
    // Tests wait for git and the disk about a third of the time.
    maxWorkers: '150%',
    testTimeout: 120_000,
    hookTimeout: 120_000,
    projects: [
      { extends: true, test: { name: 'plain', include: plain, isolate: false } },
      { extends: true, test: { name: 'staged', include: staging } },
    ],
  },
});
