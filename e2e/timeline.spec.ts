import fs from 'node:fs';
import path from 'node:path';
import { expect, expectAccessible, test } from './harness/test';

test('read a crystal, tend its lines, and see the resume text follow', async ({ home, open }) => {
  home.commit({ 'AGENTS.md': '- Be brief.\n' }, 'Write notes', '2025-01-01T12:00:00Z');
  const record = (kind: string, ...rest: string[]) => home.json(kind, '--project', 'shop', ...rest);
  await record(
    'checkpoint',
    '--body',
    'Trying sockets',
    '--dead-end',
    'Sockets drop behind the proxy.',
    '--open-loop',
    'Ask about barcodes.',
  );
  await record('crystal', '--body', 'The till polls', '--decision', 'Poll every minute.');
  await home.cli(['run', '--title', 'Stock import', '--', process.execPath, '-e', 'console.log(6 * 7 + " rows")']);

  const page = await open('timeline');
  const rows = page.getByRole('listbox').getByRole('option');
  const reader = page.getByRole('complementary', { name: 'Reader' });
  await expect(rows).toContainText(['Stock import', 'The till polls', 'Trying sockets', 'Write notes']);
  await page.keyboard.press('j');
  await expect(reader).toContainText('42 rows');
  await page.keyboard.press('j');
  await expect(reader.getByRole('heading', { name: 'The till polls' })).toBeVisible();
  await expectAccessible(page);

  await reader.getByRole('list', { name: 'Open loops' }).getByRole('button', { name: 'Close' }).click();
  await expect(reader.getByRole('button', { name: 'Bring back' })).toBeVisible();
  await reader.getByRole('list', { name: 'Dead ends' }).getByRole('button', { name: 'Promote' }).click();
  await expect(reader.getByRole('list', { name: 'Dead ends' })).toContainText('in the memory');
  expect(home.read('projects/shop/runbook.md')).toContain('Sockets drop behind the proxy.');

  await rows.filter({ hasText: 'Write notes' }).click();
  await expect(reader.getByRole('heading', { name: 'Write notes' })).toBeVisible();
  await page.keyboard.press('Shift+D');
  await expect(page.getByRole('dialog')).toContainText('Sockets drop behind the proxy.');
  await page.keyboard.press('Escape');
  await reader.getByRole('button', { name: 'Close the reader' }).click();

  const span = page.getByRole('region', { name: 'Lanes' }).getByRole('status');
  const before = await span.innerText();
  await page.keyboard.press('-');
  await expect(span).not.toHaveText(before);
  await page.getByRole('button', { name: 'Runs' }).click();
  await page.getByLabel('Status').selectOption('completed');
  await page.getByLabel('Which days').selectOption('since');
  await page.getByLabel('Day', { exact: true }).fill('yesterday');
  await expect(rows).toHaveText([/Stock import/]);
  await expect(page.getByText(/^1 of \d+ items$/)).toBeVisible();
  await page.getByLabel('Which days').selectOption('between');
  await page.getByLabel('Day', { exact: true }).fill('26 Dec 2020');
  await page.getByLabel('Last day').fill('3 days ago');
  await expect(page.getByText(/^0 of \d+ items$/)).toBeVisible();
  await page.getByLabel('Last day').fill('today');
  await expect(rows).toHaveText([/Stock import/]);

  const { text } = await record('resume');
  expect(text).toMatch(/Runbook\n- Dead end: Sockets[^]*Poll every minute/);
  expect(text).not.toContain('barcodes');
});

test('add a local project, write a checkpoint, and then sync it', async ({ home, open }) => {
  home.commit({ 'AGENTS.md': '- Be brief.\n' });
  fs.cpSync('e2e/fixtures/samples/crystals', path.join(home.folder, 'seedbox'), { recursive: true });
  const page = await open('projects');
  await page.getByRole('button', { name: 'Add a folder' }).click();
  await page.getByLabel('Folder').fill('~/seedbox');
  await page.keyboard.press('Enter');
  await expect(page.getByText('Print ten labels per sheet')).toBeVisible();

  await page.getByRole('button', { name: 'Checkpoint' }).click();
  await page.getByLabel('Where the work stands').fill('Ordering paper');
  await page.getByRole('button', { name: 'Save' }).click();
  await expect(page.getByRole('dialog')).toBeHidden();
  await expect(page.getByText('Ordering paper')).toBeVisible();
  expect(home.git('status', '--porcelain')).toBe('');
  await expectAccessible(page);

  await page.getByRole('radio', { name: 'Synced' }).click();
  await page.getByRole('button', { name: 'Sync it' }).click();
  await expect.poll(() => home.git('ls-files', '.agent-crystals')).toContain('ordering-paper');

  await page.getByRole('button', { name: 'Add a project' }).click();
  await page.getByLabel('Folder').fill('~/seedbox');
  await page.keyboard.press('Enter');
  await expect(page.getByRole('dialog')).toContainText('seedbox, which is already synced');
  await page.keyboard.press('Escape');
  await expect(page.getByRole('radio', { name: 'Synced' })).toBeChecked();

  await page.getByRole('button', { name: 'Timeline' }).click();
  await page.getByRole('listbox').getByRole('option', { name: 'invalid' }).click();
  await expect(page.getByRole('complementary', { name: 'Reader' })).toContainText('missing section: Checkpoint Trail');
});
