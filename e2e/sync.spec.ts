import path from 'node:path';
import { serveOverHttp } from '#core/actions/sync/testing/http-remote';
import { expect, expectAccessible, test } from './harness/test';

const FILE = 'personal/working-style.md';
const notes = (...entries: string[]) => `# Working style\n\n${entries.map((entry) => `- ${entry}\n`).join('')}`;
const review = (size: string) => `Keep pull requests under ${size} lines.`;

test('one click merges two machines, and a conflict is settled in the app', async ({ home, otherHome, open }) => {
  const remote = path.join(home.folder, 'remote.git');
  home.commit({ [FILE]: notes(review('400')) });
  home.git('clone', '--bare', '.', remote);
  await home.json('remote', 'set', remote);
  otherHome.clone(remote);
  await otherHome.json('remember', 'Write dates as ISO 8601.', '--file', FILE);
  await otherHome.json('sync');
  await home.json('remember', 'Run the tests before summarising.', '--file', FILE);

  let page = await open('sync');
  await page.getByRole('region', { name: 'Sync' }).getByRole('button', { name: 'Sync', exact: true }).click();
  await expect(page.getByRole('region', { name: 'What arrived' })).toContainText('Write dates as ISO 8601.');
  await expect(page.getByRole('region', { name: 'Sync', exact: true })).toContainText('Up to date');
  await expectAccessible(page);
  await otherHome.json('sync');
  const merged = home.read(FILE);
  expect(merged).toMatch(/ISO 8601[^]*summarising|summarising[^]*ISO 8601/);
  expect(otherHome.read(FILE)).toBe(merged);

  otherHome.commit({ [FILE]: merged.replace('400', '200') });
  await otherHome.json('sync');
  home.commit({ [FILE]: merged.replace('400', '600') });
  await page.getByRole('main').getByRole('button', { name: 'Sync', exact: true }).click();
  await expect(page.getByRole('heading', { name: '1 conflict' })).toBeVisible();
  expect(home.read(FILE)).toBe(merged.replace('400', '600'));

  page = await open('sync');
  const conflict = page.getByRole('article', { name: `Conflict in ${FILE}` });
  await expect(conflict).toContainText(review('400'));
  await expectAccessible(page);
  await conflict.getByRole('button', { name: 'Keep theirs' }).press('Enter');
  await expect(page.getByRole('region', { name: 'Sync', exact: true })).toContainText('Up to date');
  await otherHome.json('sync');
  expect([home.read(FILE), otherHome.read(FILE)]).toEqual(Array(2).fill(merged.replace('400', '200')));
});

test('a remote is added with a token, and a secret is left out of the first push', async ({ home, open }) => {
  const bare = path.join(home.folder, 'remote.git');
  const secret = `ghp_${'a1B2c3'.repeat(6)}`;
  home.commit({ [FILE]: notes(`Deploy with ${secret}.`) });
  home.git('init', '--bare', bare);
  const server = await serveOverHttp(bare);
  try {
    const page = await open('sync');
    await page.getByRole('button', { name: 'Add a remote' }).click();
    await page.getByLabel('Address').fill(server.url);
    await expect(page.getByRole('dialog')).toContainText('Keep this repository private');
    await page.keyboard.press('Enter');
    await page.getByRole('button', { name: 'Enter a token' }).click();
    await page.getByLabel('Token', { exact: true }).fill(server.token);
    await page.keyboard.press('Enter');

    await expect(page.getByRole('main')).toContainText(`a GitHub token, in ${FILE}, line 3`);
    await expect(page.getByRole('main')).not.toContainText(secret);
    await expectAccessible(page);
    await page.getByRole('button', { name: 'Leave it out' }).click();
    await expect(page.getByRole('region', { name: 'Sync', exact: true })).toContainText('Up to date');
    expect(home.git('-C', bare, 'log', '--all', '-p')).toContain('Deploy with [secret removed].');
    expect(home.git('-C', bare, 'log', '--all', '-p')).not.toContain(secret);
  } finally {
    await server.close();
  }
});
