import path from 'node:path';
import type { Locator, Page } from '@playwright/test';
import { draftsOf } from './harness/drafts';
import type { Home } from './harness/home';
import { expect, go, test } from './harness/test';

const NOTES = '# Notes\n\n- The ferry leaves at nine\n- Rent is due monthly\n- Bins go out on Tuesday\n';
const FACTS = ['Cats dislike citrus.', 'The printer jams when damp.', 'Oil the gate in May.'];

async function proposeFacts(home: Home) {
  home.commit({ 'notes.md': NOTES });
  for (const fact of FACTS) await home.json('propose', 'notes.md', '--add', fact, '--why', fact);
}

/** The second click comes once the first has had its effect, which is when it could do harm. */
async function clickTwice(button: Locator, between: () => Promise<unknown>) {
  const { mouse } = button.page();
  await button.hover();
  await mouse.down();
  await mouse.up();
  await between();
  await mouse.down({ clickCount: 2 });
  await mouse.up({ clickCount: 2 });
}

const shown = (page: Page, title: string) =>
  expect(page.getByRole('article', { name: title })).toHaveAttribute('aria-busy', 'false');

test('a double click or a held key on Approve approves one item', async ({ home, open }) => {
  await proposeFacts(home);
  const page = await open('review');
  await clickTwice(page.getByRole('button', { name: /^Approve/ }), () => shown(page, FACTS[1]!));
  await shown(page, FACTS[1]!);
  expect(await home.json('queue')).toHaveLength(2);

  await page.getByRole('button', { name: /^Reject…/ }).focus();
  await page.keyboard.down('Enter');
  await expect(page.getByLabel('Reason')).toBeFocused();
  await page.keyboard.down('Enter');
  await page.keyboard.up('Enter');
  await expect(page.getByRole('dialog')).toBeVisible();
  expect(await home.json('queue')).toHaveLength(2);
});

test('a double click on Restore or Sync does one thing', async ({ home, open }) => {
  home.commit({ 'notes.md': NOTES });
  await home.json('prune', ...(await home.json('entries')).map(({ id }: { id: string }) => id));
  const remote = path.join(home.folder, 'remote.git');
  home.git('init', '--bare', remote);
  await home.json('remote', 'set', remote);
  const page = await open('compost');
  const restore = page.getByRole('button', { name: 'Restore' });
  await clickTwice(restore.first(), () => expect(restore).toHaveCount(2));
  expect(await home.json('compost')).toHaveLength(2);

  const panel = page.getByRole('region', { name: 'Sync', exact: true });
  await clickTwice(panel.getByRole('button', { name: 'Sync', exact: true }), async () => {});
  await expect(page.getByRole('region', { name: 'Notifications' })).toContainText(/sent/i);
  expect(home.git('-C', remote, 'rev-parse', 'main')).toBe(home.git('rev-parse', 'HEAD'));
  expect(await home.json('compost')).toHaveLength(2);
});

test('Enter on the next item waits for the write before it', async ({ home, open }) => {
  test.skip(test.info().project.name !== 'chromium', 'Only a served page’s calls can be held back.');
  await proposeFacts(home);
  const page = await open('review');
  await shown(page, FACTS[0]!);
  await page.route('**/api/call', async (route) => {
    if (route.request().postData()?.includes('review.decide')) await pressed;
    await route.continue();
  });
  const pressed = (async () => {
    await expect(page.getByRole('article', { name: FACTS[1] })).toHaveAttribute('aria-busy', 'true');
    await page.keyboard.press('Enter');
    await page.keyboard.press('Enter');
  })();
  await page.keyboard.press('Enter');
  await shown(page, FACTS[2]!);
  expect(home.read('notes.md')).toBe(`${NOTES}- ${FACTS[0]}\n- ${FACTS[1]}\n`);
});

test('typing goes on where it was while an agent writes to the file, in both views', async ({ home, open }) => {
  home.commit({ 'notes.md': NOTES });
  const page = await open('files?file=notes.md');
  const text = page.getByRole('textbox', { name: 'Text of notes.md' });
  const save = async (expected: string) => {
    await page.keyboard.press('ControlOrMeta+s');
    await expect.poll(() => home.read('notes.md')).toBe(expected);
    await expect(page.getByRole('button', { name: 'Save', exact: true })).toHaveAttribute('disabled');
  };
  await text.getByText('Rent is due').click();
  await page.keyboard.press('End');
  await page.keyboard.type(', and');
  await save(NOTES.replace('monthly', 'monthly, and'));
  home.write({ 'notes.md': `${home.read('notes.md').replace('- The', '- Above\n- The')}- Appended\n` });
  await expect(text).toContainText('Appended');
  await page.keyboard.type(' by cheque');
  await save(home.read('notes.md').replace('monthly, and', 'monthly, and by cheque'));

  await page.keyboard.press('ControlOrMeta+/');
  await page.keyboard.press('End');
  home.write({ 'notes.md': `${home.read('notes.md')}- Be kind.\u{e006f}\u{e006b}\n` });
  await expect(page.getByRole('list', { name: 'Invisible characters' })).toContainText('hidden: ok');
  await page.keyboard.type(' here');
  await save(home.read('notes.md').replace('# Notes', '# Notes here'));

  await page.keyboard.type(' today');
  home.write({ 'notes.md': home.read('notes.md').replace('Notes here', 'Notes here too') });
  await page.keyboard.press('ControlOrMeta+s');
  await expect(page.getByRole('radio', { name: 'Keep mine' })).toBeFocused();
  await page.keyboard.press('ControlOrMeta+Enter');
  await expect.poll(() => home.read('notes.md')).toContain('# Notes here today\n');

  await page.getByRole('button', { name: 'New file' }).click();
  await page.getByLabel('Path').fill('release-1.2');
  await page.keyboard.press('Enter');
  await expect(page.getByRole('article', { name: 'release-1.2.md' })).toBeVisible();
});

test('typed words outlast the card’s Accept, a restart and Escape', async ({ home, open }) => {
  const rule = '- Install packages with yarn.\n';
  home.commit({ 'AGENTS.md': rule, 'personal/me.md': `- Likes tea.\n${rule}` });
  await home.json('propose', 'AGENTS.md', '--add', 'Install packages with pnpm.', '--why', 'Faster');
  let page = await open('review');
  await page.keyboard.press('e');
  await expect(page.getByRole('textbox', { name: 'Wording of change 1' })).toBeFocused();
  await page.keyboard.type(' Use v9.');
  await page.getByRole('button', { name: /^Accept(ed)?$/ }).click();
  await expect(page.getByRole('region', { name: 'Change 1' })).toContainText('Use v9.');
  await expect.poll(() => draftsOf(home)).toMatch(/accept.*Use v9\./);

  page = await open('review');
  await expect(page.getByText('your wording')).toBeVisible();
  await page.getByRole('button', { name: 'Accept and supersede all 2' }).click();
  await page.keyboard.press('Enter');
  await expect.poll(() => home.read('AGENTS.md')).toBe('- Install packages with pnpm. Use v9.\n');
  expect(home.read('personal/me.md')).toBe('- Likes tea.\n');

  await go(page, `garden?entry=${(await home.json('entries'))[0].id}`);
  await page.getByRole('button', { name: 'Supersede' }).click();
  await page.getByRole('textbox', { name: 'New text' }).fill('Install packages with bun.');
  await page.keyboard.press('Escape');
  await expect.poll(() => draftsOf(home)).toContain('with bun');
  await page.getByRole('button', { name: 'Supersede' }).click();
  await expect(page.getByRole('textbox', { name: 'New text' })).toHaveValue('Install packages with bun.');
});
