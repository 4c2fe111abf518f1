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

test('the first changed file keeps the space that says it is not staged', async () => {
  const { folder, environment } = scratchMemory({ 'a.md': '- one\n', 'b.md': '- two\n' });
  for (const name of ['a.md', 'b.md']) fs.appendFileSync(path.join(folder, name), '- more\n');
  expect(await workingStatus(environment, { root: folder })).toEqual([' M a.md', ' M b.md']);
});

test.skipIf(process.platform === 'win32')(
  'a git that never answers is given up on, and what it started is ended',
  async () => {
    const { folder, environment, home } = scratchMemory({ 'a.md': '- one\n' });
    const ended = path.join(home, 'ended');
    const script = `#!/bin/sh
[ "$1" = --version ] && exec echo git version 2.39.0
echo "?? half"
(trap 'touch "${ended}"' TERM; sleep 60 & wait) &
wait
`;
    fs.writeFileSync(path.join(home, 'git'), script, { mode: 0o755 });
    environment.variables.PATH = [home, process.env.PATH].join(path.delimiter);
    expect(await workingStatus(environment, { root: folder })).toEqual([]);
    await expect.poll(() => fs.existsSync(ended), { timeout: 10_000 }).toBe(true);
  },
);
