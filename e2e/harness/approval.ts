import { expect, type Page } from '@playwright/test';
import type { Home } from './home';

const ENTRY = 'Water the seedlings before nine.';

/** The memory's own files that a commit changed, each with the lines added and removed. */
const changedIn = (home: Home, commit: string) =>
  home.git('show', '--numstat', '--format=', commit, '--', '.', ':!.coppice');

/**
 * The main job, on whatever copy of the app shows `page`: an agent proposes from a terminal, the person approves, then
 * undoes it. Gives the milliseconds that the proposal took to reach the window.
 */
export async function approveAndUndo(
  page: Page,
  home: Home,
  { file = 'AGENTS.md', propose = home.json } = {},
): Promise<number> {
  const uncommitted = () =>
    home.git('--no-optional-locks', 'status', '--porcelain', '--untracked-files=all').split('\n');
  const [before, head, alreadyUncommitted] = [home.read(file), home.git('rev-parse', 'HEAD'), uncommitted()];
  await page.getByRole('navigation', { name: 'Screens' }).getByRole('link', { name: 'Review' }).click();
  await expect(page.getByRole('heading', { level: 1, name: 'Review' })).toBeVisible();
  await expect(page.locator('[data-loading]')).toHaveCount(0);

  await propose('propose', file, '--add', ENTRY, '--why', 'Asked for twice', '--agent', 'codex');
  const proposed = performance.now();
  const item = page.getByText(ENTRY).or(page.getByText('Asked for twice')).first();
  await item.waitFor();
  const delay = performance.now() - proposed;
  await item.click();
  await expect(page.getByText('Asked for twice').first()).toBeVisible();
  expect(home.read(file)).toBe(before);

  await page.getByRole('button', { name: 'Approve', exact: true }).click();
  const undo = page.getByRole('region', { name: 'Notifications' }).getByRole('button', { name: 'Undo' });
  await undo.hover();
  expect(home.git('rev-parse', 'HEAD^')).toBe(head);
  // A paragraph brings a blank line along.
  expect([`1\t0\t${file}`, `2\t0\t${file}`]).toContain(changedIn(home, 'HEAD'));
  expect(home.read(file)).toContain(ENTRY);

  await undo.click();
  await expect.poll(() => home.git('rev-list', '--count', `${head}..HEAD`)).toBe('2');
  await expect.poll(() => uncommitted().filter((line) => line && !alreadyUncommitted.includes(line))).toEqual([]);
  expect(home.read(file)).toBe(before);
  expect(home.git('fsck', '--strict', '--no-dangling')).toBe('');
  return delay;
}
