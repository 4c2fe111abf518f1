import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { scratchMemory } from '#core/testing/scratch';

test("a repository whose owner git distrusts gives git's reason", async () => {
  const { call, environment } = scratchMemory({ 'a.md': '- one\n' });
  environment.variables.GIT_TEST_ASSUME_DIFFERENT_OWNER = '1';
  await expect(call('review.queue', {})).rejects.toMatchObject({
    code: 'git-failed',
    message: expect.stringContaining('safe.directory'),
  });
});

test('a git that dies while reading is not taken for a missing object', async () => {
  const { call, git, home, environment } = scratchMemory({ 'a.md': '- one\n' });
  git('gc', '--quiet');
  const script = `#!/bin/sh\n[ "$1" = cat-file ] && { echo 'fatal: Out of memory' >&2; exit 128; }\nPATH='${process.env.PATH}' exec git "$@"\n`;
  fs.writeFileSync(path.join(home, 'git'), script, { mode: 0o755 });
  environment.variables.PATH = home;
  await expect(call('review.queue', {})).rejects.toMatchObject({
    code: 'git-failed',
    message: 'git cat-file failed: fatal: Out of memory',
  });
});
