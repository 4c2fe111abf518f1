import path from 'node:path';
import { writeClaudeSession } from '#core/testing/transcripts';
import { expect, expectAccessible, test } from './harness/test';
import { go } from './harness/page';

test('turn sessions on, find one, follow it to what it made, and forget it', async ({ home, open }) => {
  home.commit({ 'AGENTS.md': '- Be brief.\n' });
  writeClaudeSession(home.folder, {
    id: 'one',
    cwd: path.join(home.folder, 'shop'),
    at: new Date(Date.now() - 60_000).toISOString(),
    said: [
      'Make the till poll for prices.',
      { tool: 'mcp__coppice__checkpoint', input: { body: 'The till polls' } },
      { tool: 'mcp__coppice__propose', input: { why: 'Sockets were refused' } },
      { reply: 'It polls **every minute**.' },
      'What about barcodes?',
    ],
  });
  await home.json('checkpoint', '--project', 'shop', '--body', 'The till polls');
  await home.json('propose', 'AGENTS.md', '--add', 'Poll.', '--why', 'Sockets were refused');
  expect((await home.cli(['sessions', 'on'])).status).toBe(3);

  const page = await open('settings');
  await page.getByRole('button', { name: 'Turn sessions on' }).click();
  await expect(page.getByText('On. 1 session kept')).toBeVisible();
  expect(await home.json('sessions')).toMatchObject([{ id: 'one', agent: 'claude', project: 'shop', turns: 2 }]);

  await page.keyboard.press('ControlOrMeta+k');
  await page.keyboard.type('barcodes');
  await page.getByRole('option', { name: /What about barcodes/ }).click();
  const reader = page.getByRole('complementary', { name: 'Reader' });
  await expect(reader.locator('[data-found]')).toHaveText('What about barcodes?');
  await expect(reader).toContainText('It polls every minute.');
  await expect(reader.getByRole('link')).toHaveText([/The till polls/, /Sockets were refused/]);
  await expectAccessible(page);
  await reader.getByRole('link', { name: /The till polls/ }).click();
  await expect(reader.getByRole('heading', { name: 'The till polls' })).toBeVisible();

  await go(page, 'settings');
  await page.getByRole('button', { name: 'Forget them…' }).click();
  await expect(async () => {
    await page.getByRole('button', { name: 'Forget', exact: true }).click({ timeout: 1000 });
    await expect(page.getByRole('dialog')).toBeHidden({ timeout: 1000 });
  }).toPass();
  await expect(page.getByText('None has been opened')).toBeVisible();
  expect(await home.json('search', 'barcodes')).toEqual([]);
});
