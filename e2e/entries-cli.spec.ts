import { expect, test } from './harness/test';

test('entries masks a secret on screen, and gives scripts the source', async ({ home }) => {
  const token = `ghp_${'aB3dE6gH9jK2'.repeat(3)}`;
  home.commit({ 'AGENTS.md': `- The key is ${token}\n` });
  const { stdout } = await home.cli(['entries']);
  expect(stdout).toContain('The key is ••••');
  expect(await home.json('entries')).toMatchObject([{ text: `The key is ${token}` }]);
});
