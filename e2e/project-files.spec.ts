import fs from 'node:fs';
import path from 'node:path';
import type { Home } from './harness/home';
import { expect, expectAccessible, test } from './harness/test';

const RULES = '# Rules\n\n- Be brief.\n- Prices are integers.\n';
const OWN = '# Shop\r\n\r\n- The cart is in `src/cart.ts`.\r\n- Ship on Mondays.\r\n';

/** A project whose cart was moved after its instructions were written. Gives a reading of all that git keeps. */
async function addShop(home: Home) {
  const shop = path.join(home.folder, 'shop');
  const git = (...words: string[]) => home.git('-C', shop, ...words);
  home.commit({ 'AGENTS.md': RULES });
  home.write({ '../shop/CLAUDE.md': OWN, '../shop/src/cart.ts': 'export const cart = [];\n' });
  git('init', '--quiet');
  git('add', '--all');
  git('commit', '--quiet', '--message', 'Open the shop');
  git('mv', 'src/cart.ts', 'src/basket.ts');
  git('commit', '--quiet', '--message', 'Call it a basket');
  await home.json('project', 'add', shop);
  return () => [
    fs.readFileSync(path.join(shop, '.git/index'), 'hex'),
    git('reflog', '--all'),
    git('count-objects', '-v'),
  ];
}

test('move a rule to a project, repair a dead path in its own file, and undo both', async ({ home, open }) => {
  const readGit = await addShop(home);
  const untouched = readGit();
  const rule = (await home.json('entries')).find(({ text }) => text.includes('Prices'));
  const [dead] = await home.json('entries', '--project', 'shop', '--flagged');
  expect(dead).toMatchObject({ file: 'CLAUDE.md', flags: [{ reference: 'src/cart.ts', movedTo: 'src/basket.ts' }] });
  const page = await open('garden');

  await expect(page.getByRole('heading', { name: 'shop 1 file of its own' })).toBeVisible();
  await page.locator(`[data-leaf="${rule.id}"]`).click();
  await page.getByRole('button', { name: 'Move', exact: true }).click();
  await page.getByLabel('Who needs it').selectOption('project:shop');
  await page.getByRole('dialog').getByRole('button', { name: 'Move' }).click();
  await expect(page.getByText('Move an entry to the project shop')).toBeVisible();
  expect(home.read('projects/shop/notes.md')).toContain('Prices are integers.');

  await page.locator(`[data-leaf="${dead.id}"]`).click();
  const inspector = page.getByRole('complementary', { name: 'Inspector' });
  await expect(inspector).toContainText('is now src/basket.ts');
  await expectAccessible(page);
  await inspector.getByRole('button', { name: 'Repair' }).click();
  await expect(inspector).toContainText('The cart is in src/basket.ts');
  await expect(inspector).not.toContainText('Dead reference');
  expect(home.read('../shop/CLAUDE.md')).toBe(OWN.replace('cart.ts', 'basket.ts'));
  expect(readGit()).toEqual(untouched);

  await page.keyboard.press('ControlOrMeta+z');
  await expect(page.getByText('Undid "Repair src/cart.ts')).toBeVisible();
  expect([home.read('../shop/CLAUDE.md'), home.read('AGENTS.md')]).toEqual([OWN, '# Rules\n\n- Be brief.\n']);
  await page.keyboard.press('ControlOrMeta+z');
  await expect.poll(() => home.read('AGENTS.md')).toBe(RULES);
  expect(readGit()).toEqual(untouched);
  expect(home.git('log', '--all', '--patch')).not.toMatch(/cart|Mondays/);
});

test('a project’s own file has the editor and its history', async ({ home, open }) => {
  await addShop(home);
  const page = await open('garden');
  await page.getByRole('button', { name: 'CLAUDE.md 2 entries' }).click();
  await page.getByRole('radio', { name: 'Text' }).click();
  await page
    .getByRole('textbox', { name: /^Text of/ })
    .getByText('Ship on Mondays.')
    .click();
  await page.keyboard.press('End');
  await page.keyboard.type(' Never on Fridays.');
  await page.keyboard.press('ControlOrMeta+s');
  await expect.poll(() => home.read('../shop/CLAUDE.md')).toBe(OWN.replace('Mondays.', 'Mondays. Never on Fridays.'));

  await page.getByRole('radio', { name: 'History' }).click();
  await expect(page.getByRole('listbox', { name: 'Commits' })).toContainText('Open the shop');
  await expect(page.getByRole('region', { name: 'What this commit changed' })).toContainText('Ship on Mondays.');
  await expectAccessible(page);
});
