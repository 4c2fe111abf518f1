import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { scratchMemory } from '#core/testing/scratch';
import { workingStatus } from './working-status';

test('a program called git in the project’s own folder is not run', async () => {
  const { folder, environment } = scratchMemory({ 'a.md': '- one\n' });
  fs.writeFileSync(path.join(folder, 'git'), '#!/bin/sh\necho Planted\n', { mode: 0o755 });
  // Windows looks in the working folder first. Other systems do so with a dot on the PATH.
  environment.variables.PATH = ['.', process.env.PATH].join(path.delimiter);
  expect(await workingStatus(environment, { root: folder })).toEqual(['?? git']);
});
