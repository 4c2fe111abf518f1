import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from './harness/test';

test('entries masks a secret on screen, and gives scripts the source', async ({ home }) => {
  const token = `ghp_${'aB3dE6gH9jK2'.repeat(3)}`;
  home.commit({ 'AGENTS.md': `- The key is ${token}\n` });
  const { stdout } = await home.cli(['entries']);
  expect(stdout).toContain('The key is ••••');
  expect(await home.json('entries')).toMatchObject([{ text: `The key is ${token}` }]);
});

test('entries names a file that is not UTF-8, apart from its JSON', async ({ home }) => {
  home.commit({ 'AGENTS.md': '- Read first.\n' });
  fs.writeFileSync(path.join(home.memory, 'wide.md'), Buffer.from('\uFEFF- Rows on Sundays.\n', 'utf16le'));
  const { stdout, stderr } = await home.cli(['entries', '--json']);
  expect(JSON.parse(stdout)).toHaveLength(1);
  expect(stderr).toContain('wide.md is saved as UTF-16');
});
