import path from 'node:path';
import { writeClaudeSession } from '#core/testing/transcripts';
import { expect, expectAccessible, test } from './harness/test';

test('from a memory that is already there to connected agents, a shorter brief and a lesson', async ({
  home,
  open,
}) => {
  home.commit({ 'AGENTS.md': '- Be brief.\n- Releases are frozen until 3 May 2020.\n' });
  for (const day of ['2026-03-01', '2026-03-02'])
    writeClaudeSession(home.folder, {
      id: day,
      at: `${day}T09:00:00Z`,
      cwd: path.join(home.folder, 'shop'),
      said: ['please add tests'],
    });
  const brief = () => home.read('../.claude/CLAUDE.md');
  const page = await open('review');
  const press = (name: string) => page.getByRole('button', { name }).click();
  for (const name of ['Connect agents', 'Continue', 'Show the changes', 'Apply', 'See the summary']) await press(name);

  await expect(page.getByRole('region', { name: 'What agents load' })).toContainText('AGENTS.md');
  await press('Turn sessions on');
  await expect(page.getByRole('region', { name: 'What you keep repeating' })).toContainText('Add tests');
  await expectAccessible(page);
  await press('Go through them');
  await page.getByRole('button', { name: /^Prune/ }).click();
  await expect.poll(brief).not.toContain('frozen');

  await page.getByRole('link', { name: /^Coppice/ }).click();
  await expect(page.getByRole('region', { name: 'What is stale' })).toContainText('No tokens to save');
  for (const name of ['Read the lessons', 'Propose', 'Review it']) await press(name);
  // The skill that set-up offers is first in the queue.
  await expect(page.getByRole('option', { name: /^Add tests/ })).toHaveAttribute('aria-selected', 'true');
  await press('Approve');
  await expect.poll(brief).toContain('Add tests');
});
