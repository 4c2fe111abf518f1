import fs from 'node:fs';
import path from 'node:path';
import { writeClaudeSession } from '#core/testing/transcripts';
import { expect, expectAccessible, test } from './harness/test';

test('from the empty queue, a lesson is read, reworded, approved and then given to the agent', async ({
  home,
  open,
}) => {
  home.commit({ 'AGENTS.md': '- Be brief.\n' });
  const sessions = [
    ['can you add a test for the <b>till</b>?', 'review the changes in this branch'],
    ['Do we have tests for this?', 'can you review this PR?'],
    ['please add tests'],
  ];
  for (const [day, said] of sessions.entries())
    writeClaudeSession(home.folder, {
      id: `s${day}`,
      cwd: path.join(home.folder, 'shop'),
      at: `2026-03-0${day + 1}T09:00:00Z`,
      said,
    });
  await home.json('setup', '--agents', 'claude', '--yes');
  const [offeredSkill] = await home.json('queue');
  await home.json('approve', offeredSkill.id, '--yes');

  const page = await open('review');
  await page.getByRole('button', { name: 'Turn sessions on' }).click();
  await page.getByRole('button', { name: 'See what you keep asking for' }).click();
  await expect(page.getByRole('article', { name: /^Add tests/ })).toContainText('for the <b>till</b>?');
  await expectAccessible(page);
  await page.keyboard.press('e');
  await page.keyboard.type('Prove every fix with a test.');
  await page.keyboard.press('Enter');

  await expect(page.getByRole('article', { name: /^Review the changes/ })).toBeVisible();
  await expect(page.getByRole('option', { name: /^Review the changes/ })).toHaveAttribute('aria-selected', 'true');
  await page.keyboard.press('x');
  await page.getByRole('button', { name: 'Show the proposal' }).click();
  await expect(page.getByRole('article', { name: 'Prove every fix with a test.' })).toHaveAttribute(
    'aria-busy',
    'false',
  );
  await page.keyboard.press('Enter');
  await expect(page.getByRole('heading', { name: 'Nothing is waiting' })).toBeVisible();

  const brief = () => fs.readFileSync(path.join(home.folder, '.claude', 'CLAUDE.md'), 'utf8');
  await expect.poll(brief).toContain('Prove every fix with a test.');
  expect(await home.json('lessons')).toMatchObject([{ sessions: 3, entry: expect.any(String) }]);
});
