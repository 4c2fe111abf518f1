import path from 'node:path';
import { expect, expectAccessible, go, test } from './harness/test';

const RULES = '# Rules\n\n- Be brief.\n\n## Money\n\n- Prices are integers.\n';

test('move a rule to a project, see who loads it, undo, and approve a proposal for one agent', async ({
  home,
  open,
}) => {
  const shop = path.join(home.folder, 'shop');
  home.commit({ 'AGENTS.md': RULES });
  home.git('init', '--quiet', shop);
  await home.json('setup', '--agents', 'codex');
  await home.json('project', 'add', shop);
  await home.json('propose', 'AGENTS.md', '--add', 'Prefer apply_patch.', '--why', 'It is safer');
  const { id } = (await home.json('entries')).find(({ text }) => text.includes('Prices'));
  const page = await open('garden');

  await page.locator(`[data-leaf="${id}"]`).click();
  await page.getByRole('button', { name: 'Move', exact: true }).click();
  await page.getByLabel('Who needs it').selectOption('project:shop');
  await expect(page.getByRole('dialog')).toContainText('projects/shop/notes.md');
  await expectAccessible(page);
  await page.getByRole('dialog').getByRole('button', { name: 'Move' }).click();
  await expect(page.getByText('Move an entry to the project shop')).toBeVisible();
  expect(home.read('projects/shop/notes.md')).toBe('# shop\n\n## Money\n\n- Prices are integers.\n');
  expect(home.read('../.codex/AGENTS.md')).not.toContain('Prices');

  await go(page, 'agents?agent=codex');
  const sources = page.getByRole('list', { name: 'Sources, in order' });
  await expect(sources).toContainText('projects/shop/notes.md');
  await expectAccessible(page);
  await page.keyboard.press('ControlOrMeta+z');
  await expect(sources).not.toContainText('projects/shop/notes.md');
  expect(home.read('AGENTS.md')).toBe(RULES);

  await go(page, 'review');
  await page.getByLabel('Scope of change 1').selectOption('agent:codex');
  await page.getByRole('button', { name: 'Approve' }).click();
  await expect.poll(() => home.read('../.codex/AGENTS.md')).toMatch(/\[CODEX\.md\][^]*apply_patch/);
  expect(home.read('AGENTS.md')).toBe(RULES);
});
