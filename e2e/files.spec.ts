import type { Page } from '@playwright/test';
import { draftsOf } from './harness/drafts';
import { expect, expectAccessible, test } from './harness/test';

const ODD =
  '\uFEFF---\r\nname: odd\r\n---\r\nTitle\r\n=====\r\n\r\n* See @docs/my_file.md &amp; [[A note]]\r\n*   Tea at __four__\r\n\r\n<!-- id: 7 -->\r\n\r\n|a|b|\r\n|-|-|';
const NOTES = '# Notes\n\n- The ferry leaves at nine\n- Rent is due monthly\n- Bins go out on Tuesday\n';

async function typeAfter(page: Page, words: string, typed: string) {
  await page
    .getByRole('textbox', { name: /^Text of/ })
    .getByText(words)
    .click();
  await page.keyboard.press('End');
  await page.keyboard.type(typed);
}

async function save(page: Page) {
  await page.keyboard.press('ControlOrMeta+s');
  await expect(page.getByRole('button', { name: 'Save', exact: true })).toHaveAttribute('disabled');
}

test('typing changes only what was typed, in both views, and a draft survives a restart', async ({ home, open }) => {
  home.commit({ 'odd.md': ODD });
  let page = await open('files?file=odd.md');
  await typeAfter(page, '[[A note]]', ' <x> a_b');
  await page.keyboard.press('Enter');
  await page.keyboard.type('New  *one*');
  await expectAccessible(page);
  await save(page);
  const saved = ODD.replace('[[A note]]', '[[A note]] <x> a_b\r\n* New  *one*');
  expect(home.read('odd.md')).toBe(saved);

  await page.keyboard.press('ControlOrMeta+/');
  await page.locator('textarea').evaluate((field: HTMLTextAreaElement) => field.setSelectionRange(1e6, 1e6));
  await page.keyboard.type('\n|c|d|');
  await expect.poll(() => draftsOf(home)).toContain('|c|d|');
  page = await open('files?file=odd.md');
  await expect(page.getByText('Draft restored')).toBeVisible();
  expect(home.read('odd.md')).toBe(saved);
  await save(page);
  expect([home.read('odd.md'), home.git('status', '--porcelain'), draftsOf(home)]).toEqual([
    `${saved}\r\n|c|d|`,
    '',
    '',
  ]);
});

test('a file that changes on disk is merged or asked about, and the other edit stays unreviewed', async ({
  home,
  open,
}) => {
  home.commit({ 'notes.md': NOTES });
  const page = await open('files?file=notes.md');
  await typeAfter(page, 'at nine', ' sharp');
  home.write({ 'notes.md': `${NOTES}- Planted by an agent\n` });
  await save(page);
  const mine = NOTES.replace('nine', 'nine sharp');
  expect([home.read('notes.md'), home.git('show', 'HEAD:notes.md')]).toEqual([
    `${mine}- Planted by an agent\n`,
    mine.trimEnd(),
  ]);
  await expect(page.getByText('an edit that you have not reviewed')).toBeVisible();
  await expect(page.getByRole('textbox', { name: 'Text of notes.md' })).toBeFocused();

  await typeAfter(page, 'Rent is due', ' by card');
  home.commit({ 'notes.md': mine.replace('monthly', 'weekly') });
  await page.keyboard.press('ControlOrMeta+s');
  await expect(page.getByRole('dialog')).toContainText('weekly');
  await page.getByRole('radio', { name: 'Keep both' }).click();
  await expectAccessible(page);
  await page.getByRole('button', { name: 'Merge and save' }).click();
  await expect.poll(() => home.read('notes.md')).toBe(mine.replace('monthly', 'monthly by card\n- Rent is due weekly'));
});

test('an edited sub-item and an appended one both survive, and a losing wording goes to the compost', async ({
  home,
  open,
}) => {
  const kiln = '# Notes\n\n- Kiln rules\n  - Wear gloves\n  - Vent the room\n';
  home.commit({ 'notes.md': kiln });
  const page = await open('files?file=notes.md');
  await typeAfter(page, 'Vent the room', ' well');
  home.write({ 'notes.md': `${kiln}  - Log each firing\n` });
  await save(page);
  const merged = `${kiln.replace('room', 'room well')}  - Log each firing\n`;
  expect(home.read('notes.md')).toBe(merged);

  await typeAfter(page, 'Wear gloves', ' always');
  home.write({ 'notes.md': merged.replace('gloves', 'mitts') });
  await page.keyboard.press('ControlOrMeta+s');
  await page.getByRole('button', { name: 'Merge and save' }).click();
  await expect.poll(() => home.read('notes.md')).toBe(merged.replace('gloves', 'gloves always'));
  await page.getByRole('link', { name: /^Compost/ }).click();
  await expect(page.getByText('Wear mitts')).toBeVisible();
});

test(
  'a file is made, renamed and removed, and comes back from its history',
  { tag: '@long' },
  async ({ home, open }) => {
    home.commit({ 'notes.md': NOTES });
    const page = await open('files');
    await page.getByRole('button', { name: 'New file' }).click();
    await page.getByLabel('Path').fill('garden/seed-list');
    await page.keyboard.press('Enter');
    await typeAfter(page, 'Seed list', ' for May');
    await save(page);

    await page.keyboard.press('Escape');
    await page.keyboard.press('F2');
    await page.getByLabel('Path').fill('seeds.md');
    await page.keyboard.press('Enter');
    await expect(page.getByRole('article', { name: 'seeds.md' })).toBeVisible();
    await page.getByRole('button', { name: 'File actions' }).click();
    await page.getByRole('menuitem', { name: 'Remove this file' }).click();
    await expect.poll(() => home.git('ls-files', '*.md')).toBe('notes.md');

    await page.getByRole('radio', { name: 'History' }).click();
    const commits = page.getByRole('listbox', { name: 'Commits' }).getByRole('option');
    await expect(commits).toHaveCount(4);
    await commits.last().click();
    await expect(page.getByRole('region', { name: 'What this commit changed' })).toContainText('# Seed list');
    await expectAccessible(page);
    await page.getByRole('button', { name: 'Restore this version' }).click();
    await expect(page.getByRole('textbox', { name: 'Text of seeds.md' })).toHaveText('Seed list');
    expect(home.read('seeds.md')).toBe('# Seed list\n');
    expect(await home.json('queue')).toEqual([]);
  },
);
