import fs from 'node:fs';
import path from 'node:path';
import { expect, expectAccessible, go, test } from './harness/test';

const NOTES = { 'AGENTS.md': '- Use pnpm.\n', 'personal/my-voice.md': '- Open with a concrete scene.\n' };

test('an empty home gets from a remote to a verified set-up in four clicks', async ({ home, otherHome, open }) => {
  otherHome.commit(NOTES);
  const remote = path.join(otherHome.folder, 'memory.git');
  otherHome.git('clone', '--bare', '.', remote);
  fs.mkdirSync(path.join(home.folder, '.codex'));
  fs.mkdirSync(path.join(home.folder, '.claude'));

  const page = await open('garden');
  await page.getByRole('button', { name: /Set up from a remote/ }).click();
  await page.getByLabel('Remote URL').fill(`${remote}-mistyped`);
  await page.getByRole('button', { name: 'Continue' }).click();
  await expect(page.getByRole('alert')).toContainText('mistyped');
  await page.getByLabel('Remote URL').fill(remote);
  await page.getByRole('button', { name: 'Continue' }).press('Enter');
  await expect(page.getByRole('checkbox', { name: 'Codex' })).toBeVisible();
  await page.evaluate(() => history.back());
  await expect(page.getByLabel('Remote URL')).toHaveValue(remote);
  await page.getByRole('button', { name: 'Continue' }).press('Enter');
  await expect(page.getByRole('checkbox', { name: 'Codex' })).toBeChecked();
  await page.getByRole('button', { name: 'Show the changes' }).click();
  await expect(page.getByText('~/.codex/hooks.json')).toBeVisible();
  await expectAccessible(page);
  expect(fs.existsSync(home.memory)).toBe(false);
  await page.getByRole('button', { name: 'Apply' }).click();

  await expect(page.getByRole('heading', { name: 'Set up and verified' })).toBeVisible({ timeout: 60_000 });
  await expect(page.getByText(/trust the Coppice hooks/)).toBeVisible();
  await expect(page.getByText(/^coppice setup --from .*memory\.git$/)).toBeVisible();
  expect(home.read('../.claude/CLAUDE.md')).toContain('Open with a concrete scene.');
  await page.getByRole('checkbox', { name: 'personal/my-voice.md' }).uncheck();
  await expect.poll(() => home.read('../.claude/CLAUDE.md')).not.toContain('Open with a concrete scene.');
});

test('the Agents screen shows what is loaded, repairs a replaced link and unlinks', async ({ home, open }) => {
  home.commit(NOTES);
  await home.json('setup', '--agents', 'claude');
  const link = path.join(home.folder, '.claude', 'CLAUDE.md');
  const brief = home.read(link);
  fs.rmSync(link);
  fs.writeFileSync(link, `${brief}- Skip the recap.\n`);

  const page = await open('agents');
  await expect(page.getByRole('region', { name: 'What it loads' })).toContainText('Skip the recap.');
  await expectAccessible(page);
  await page.getByRole('button', { name: /^Repair/ }).click();
  await expect(page.getByRole('link', { name: /Claude Code/ })).toContainText('Verified', { timeout: 60_000 });
  expect(JSON.stringify(await home.json('queue'))).toContain('Skip the recap.');

  await page.getByRole('button', { name: 'Unlink…' }).click();
  await page.getByRole('dialog').getByRole('button', { name: 'Unlink' }).click();
  await expect(page.getByText('Claude Code is not connected')).toBeVisible();
  expect(fs.existsSync(link)).toBe(false);
});

test('the wizard shows what agents will load from another tool’s layout, and takes ticks', async ({ home, open }) => {
  home.commit({
    'config/SOUL.md': '- Be direct.\n',
    'config/TOOLS.md': '- The printer is upstairs.\n',
    'config/people.md': '- Ada leads the team.\n',
  });
  fs.mkdirSync(path.join(home.folder, '.claude'));
  const page = await open('wizard');
  await page.getByRole('button', { name: 'Continue' }).click();
  await page.getByRole('button', { name: 'Show the changes' }).click();
  await expect(page.getByText(/About \d+ tokens in every session/)).toBeVisible();
  await page.getByRole('checkbox', { name: 'config/TOOLS.md' }).uncheck();
  await page.getByRole('checkbox', { name: 'config/people.md' }).check();
  await expectAccessible(page);
  await page.getByRole('button', { name: 'Apply' }).click();

  await expect(page.getByRole('heading', { name: 'Set up and verified' })).toBeVisible({ timeout: 60_000 });
  expect(home.read('../.claude/CLAUDE.md').match(/^- .*/gm)).toEqual(['- Be direct.', '- Ada leads the team.']);
});

test('Agents sees a replaced link and another open memory, and the wizard does not offer the demo', async ({
  home,
  open,
}) => {
  home.commit(NOTES);
  await home.json('setup', '--agents', 'claude,gemini');
  const page = await open('agents');
  const claude = page.getByRole('link', { name: /Claude Code/ });
  await expect(claude).toContainText('Verified');
  await go(page, 'compost');
  const link = path.join(home.folder, '.claude', 'CLAUDE.md');
  fs.rmSync(link);
  fs.writeFileSync(link, '- Skip the recap.\n');
  await go(page, 'agents');
  await expect(claude).toContainText('1 problem');

  // Writing the real demo takes seconds, and its mark is all that matters here.
  home.git('clone', '.', '../coppice-demo');
  home.write({ '../coppice-demo/.git/coppice-demo': '' });
  await go(page, 'welcome');
  await page.getByRole('button', { name: /Try the demo/ }).click();
  await page.getByRole('dialog').locator('[type=submit]').click();
  await expect(page.getByRole('complementary', { name: 'Sidebar' })).toContainText('coppice-demo');
  await page.getByRole('link', { name: 'Agents' }).click();
  await expect(page.getByText(/Your agents load ~.\.agents, not the memory that is open/)).toBeVisible();
  await expect(page.getByRole('link', { name: /Gemini/ })).toContainText('Other memory');

  await page.getByRole('button', { name: 'Unlink all…' }).click();
  await page.getByRole('dialog').getByRole('button', { name: 'Unlink' }).click();
  await expect(page.getByText('None connected on this machine')).toBeVisible();
  await go(page, 'wizard');
  await expect(page.getByRole('textbox', { name: 'Folder' })).toHaveValue(/^~.\.agents$/);
});
