import { FULL_USER_FILE } from '#core/actions/consolidate/testing/full-user-file';
import { expect, expectAccessible, test } from './harness/test';

const USER = 'memories/USER.md';

test('a full file is consolidated from its plant, through review', { tag: '@long' }, async ({ home, open }) => {
  home.commit({ [USER]: FULL_USER_FILE });
  const page = await open(`garden?file=${USER}`);
  await expect(page.getByRole('meter', { name: `${USER}, in characters` })).toHaveAttribute('aria-valuetext', '91%');
  await page.getByRole('button', { name: 'Consolidate' }).click();
  await expect(page.getByRole('dialog')).toContainText('Nothing is lost.');
  await expect(page.locator('.health-group', { hasText: 'Kept loaded' })).toContainText('Name is Ilka');
  await expect(page.locator('.health-group', { hasText: 'memories/USER-overflow.md' })).toContainText('FERRY-212');
  await expectAccessible(page);
  await page.keyboard.press('ControlOrMeta+Enter');
  await expect(page.getByText('The consolidation is waiting for review.')).toBeVisible();
  expect(home.read(USER)).toBe(FULL_USER_FILE);

  const [{ id }] = await home.json('queue');
  await home.json('approve', id);
  await expect(page.getByRole('meter', { name: `${USER}, in characters` })).toHaveAttribute(
    'aria-valuetext',
    /^(4[5-9]|5[0-5])%$/,
  );
});

test('a budget shows the entries past its limit, and a file can be left to shrink itself', async ({ home, open }) => {
  home.commit({ 'AGENTS.md': '- Sign tags.\n- Likes tea.\n- The newest correction.\n' });
  const page = await open('garden?file=AGENTS.md');
  await page.getByRole('button', { name: 'Set a budget' }).click();
  await page.getByLabel('Limit').fill('two');
  await page.keyboard.press('Enter');
  await expect(page.getByText('Enter a whole number above zero.')).toBeVisible();
  await page.getByLabel('Limit').fill('2');
  await page.getByLabel('Counted in').selectOption('lines');
  await page.getByRole('button', { name: 'Save' }).click();
  await expect(page.getByText('1 entry past the limit')).toBeVisible();
  await expect(page.getByRole('link', { name: 'The newest correction.' })).toBeVisible();
  await page.getByLabel('Consolidate once a day').check();
  await expectAccessible(page);
  await expect
    .poll(() => home.json('budget', 'AGENTS.md'))
    .toMatchObject({ daily: true, uses: [{ used: 3, limit: 2, unit: 'lines' }] });
});
