import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import { createRequire } from 'node:module';
import { expect, test } from 'vitest';
import { scratchFolder } from '#core/testing/scratch';
import { layerFaults } from './check';

const LEDGER = 'electron/core/storage/ledger/read.ts';

test.each([
  [LEDGER, "import { openMemory } from '#core/storage/memory/open';"],
  [LEDGER, "import type {\n  Memory,\n} from '../memory/open';"],
  [LEDGER, "export * from '#core/app/core';"],
  [LEDGER, "await import(\n  '#core/actions/sync/run'\n);"],
  [LEDGER, "type Core = import('#core/app/core').Core;"],
  [LEDGER, "import '../../../cli/program';"],
  [LEDGER, "import '#core/testing/scratch';"],
  ['shared/markdown/parse.ts', "import { read } from '../decisions/read';"],
  ['shared/fold.ts', "import type { Call } from './contract/methods';"],
  ['renderer/ui/button.tsx', "import { Batch } from '../review/batch';"],
  ['renderer/review/batch.tsx', "import '#core/base/disk';"],
  ['electron/hooks/main.ts', "import { runHook } from '#core/app/hooks/run-hook';"],
])('%s may not say %s', (file, text) => {
  expect(layerFaults(file, text)).toEqual([expect.stringContaining('may import only')]);
});

test.each([
  [LEDGER, "import './ledger'; import '#core/storage/git/refs'; import '#shared/errors'; import 'node:fs';"],
  ['electron/cli/program.ts', "import '#core/app/core'; import '#core/base/log'; import '../server/server';"],
  ['electron/core/base/disk.test.ts', "import '#core/testing/scratch';"],
])('%s may say %s', (file, text) => {
  expect(layerFaults(file, text)).toEqual([]);
});

test('a new folder has to be given a place', () => {
  expect(layerFaults('electron/core/actions/new/one.ts', '')).toEqual([expect.stringContaining('no layer')]);
});

test('the command fails on a planted upward import, and names what is allowed', () => {
  const cwd = scratchFolder();
  for (const folder of ['shared', 'renderer', 'electron/core/storage/ledger'])
    fs.mkdirSync(`${cwd}/${folder}`, { recursive: true });
  fs.writeFileSync(`${cwd}/${LEDGER}`, "await import('#core/actions/agents/refresh');");
  const command = [createRequire(import.meta.url).resolve('tsx/cli'), `${import.meta.dirname}/run.ts`];
  const { status, stderr } = spawnSync(process.execPath, command, { cwd, encoding: 'utf8' });
  expect(status).toBe(1);
  expect(stderr).toContain('It may import only shared, base, storage/git, storage/ledger.');
});
