import fs from 'node:fs';
import path from 'node:path';
import type { Page } from '@playwright/test';
import { expect, expectAccessible, test } from './harness/test';

async function choose(page: Page, choice: string, folder?: string) {
  await page.getByRole('button', { name: choice }).click();
  if (folder) await page.getByRole('textbox', { name: 'Folder' }).fill(folder);
  await page.keyboard.press('Enter');
}

const garden = (page: Page) => page.getByRole('heading', { level: 1, name: 'Garden' });

test('with no memory, a new one is created', async ({ home, open }) => {
  const page = await open();
  await expect(page.getByRole('heading', { name: 'Welcome to Coppice' })).toBeVisible();
  await expectAccessible(page);
  await choose(page, 'Create a new memory');
  await expect(garden(page)).toBeVisible();
  expect(home.git('ls-files')).toContain('personal/my-voice.md');
  expect(home.git('status', '--porcelain')).toBe('');
});

test('the demo opens, and does not become the machine’s memory', async ({ home, open }) => {
  const page = await open();
  await choose(page, 'Try the demo');
  await expect(garden(page)).toBeVisible();
  await expect(page.getByRole('complementary', { name: 'Sidebar' })).toContainText('coppice-demo');
  expect(JSON.parse((await home.cli(['--json', 'status'])).stdout).error.code).toBe('no-memory');
});

test('a missing folder is named, and a plain one is offered git init', async ({ home, open }) => {
  home.write({ '../notes/AGENTS.md': '- Be brief.\n' });
  const page = await open();
  await choose(page, 'Open a folder', '~/nowhere');
  await expect(page.getByRole('dialog').getByRole('alert')).toContainText('nowhere');
  await page.getByRole('textbox', { name: 'Folder' }).fill('~/notes');
  await page.keyboard.press('Enter');
  const initialise = page.getByRole('button', { name: 'Run git init and open' });
  await expect(initialise).toBeVisible();
  expect(fs.readdirSync(path.join(home.folder, 'notes'))).toEqual(['AGENTS.md']);
  await initialise.click();
  await expect(garden(page)).toBeVisible();
  expect(home.git('-C', 'notes', 'show', 'HEAD:AGENTS.md')).toBe('- Be brief.');
});
