import fs from 'node:fs';
import { destinations } from '#shared/contract/navigation';
import { expect, expectAccessible, go, test } from './harness/test';

const notes = { 'AGENTS.md': '# Rules\n\n- Be brief.\n' };

test('the keyboard reaches screens, history, the shortcut sheet and the theme', async ({ home, open }) => {
  home.commit(notes);
  const page = await open();
  const current = page.getByRole('navigation', { name: 'Screens' }).locator('[aria-current]');
  for (const [keys, screen] of [
    ['2', 'Review'],
    [',', 'Settings'],
    ['[', 'Review'],
    [']', 'Settings'],
  ]) {
    await page.keyboard.press(`ControlOrMeta+${keys}`);
    await expect(current).toHaveText(screen);
  }
  await page.keyboard.press('?');
  await expect(page.getByRole('dialog', { name: 'Keyboard shortcuts' })).toContainText('Undo the last action');
  await page.keyboard.press('ControlOrMeta+2');
  await page.keyboard.press('Escape');
  await expect(current).toHaveText('Settings');

  const background = () => page.evaluate(() => getComputedStyle(document.body).backgroundColor);
  await page.emulateMedia({ colorScheme: 'dark' });
  await expect.poll(background).toBe('rgb(23, 26, 22)');
  await page.getByRole('radio', { name: 'Light' }).click();
  await page.reload();
  await expect.poll(background).toBe('rgb(247, 245, 238)');
});

test('a key pressed the moment the window is drawn is not lost', async ({ home, open }) => {
  home.commit(notes);
  const page = await open();
  await page.addInitScript(() => {
    new MutationObserver((_changes, observer) => {
      if (!document.querySelector('.sidebar')) return;
      observer.disconnect();
      dispatchEvent(new KeyboardEvent('keydown', JSON.parse(sessionStorage.pressed)));
    }).observe(document, { childList: true, subtree: true });
  });
  const mod = { [process.platform === 'darwin' ? 'metaKey' : 'ctrlKey']: true };
  for (const [pressed, shown] of [
    [{ key: 'n' }, page.getByRole('dialog', { name: 'Remember this' })],
    [{ key: 'k' }, page.getByRole('dialog', { name: 'Search' })],
    [{ key: 'S', shiftKey: true }, page.getByRole('heading', { level: 1, name: 'Sync' })],
  ]) {
    await page.evaluate((keys) => void (sessionStorage.pressed = keys), JSON.stringify({ ...mod, ...pressed }));
    await page.reload();
    await expect.soft(shown).toBeVisible();
  }
});

test('the palette leads with going somewhere, and the shortcut sheet with the screen’s keys', async ({
  home,
  open,
}) => {
  home.commit(notes);
  const page = await open();
  await page.keyboard.press('ControlOrMeta+k');
  await expect(page.getByRole('dialog').getByRole('option', { selected: true })).toContainText('Go to Garden');
  await page.keyboard.press('Escape');
  await expect(page.getByRole('dialog')).toHaveCount(0);
  await page.keyboard.press('?');
  await expect(page.getByRole('dialog').getByRole('heading', { level: 3 })).toHaveText([
    'Garden',
    'Sync',
    'Everywhere',
    'Go to',
  ]);
});

test('a detached HEAD, a file passed over and a vanished folder are each said', async ({ home, open }) => {
  home.commit({ ...notes, 'wide.md': Buffer.from('- Saved by Notepad.', 'utf16le') });
  home.git('checkout', '--detach');
  const page = await open();
  await expect(page.getByText(/^Read-only: /)).toBeVisible();
  await page.getByRole('button', { name: 'Show why' }).click();
  await expect(page.getByRole('dialog', { name: '1 file was passed over' })).toContainText(
    'wide.md is saved as UTF-16',
  );
  await page.keyboard.press('Escape');
  home.git('checkout', 'main');
  await expect(page.getByText(/^Read-only: /)).toBeHidden();

  fs.renameSync(home.memory, `${home.memory}-away`);
  await expect(page.getByRole('heading', { name: 'Your memory cannot be opened' })).toBeVisible();
  fs.renameSync(`${home.memory}-away`, home.memory);
  await expect(page.getByRole('heading', { level: 1, name: 'Garden' })).toBeVisible();
});

test('memory text runs nothing and fetches nothing', async ({ home, open }) => {
  const text = 'See <img src="x" onerror="document.title=1"> and ![chart](https://example.invalid/a.png).';
  home.commit({ 'AGENTS.md': `- ${text}\n` });
  const [{ id }] = await home.json('entries');
  const page = await open(`garden?entry=${id}`);
  await expect(page.locator('.markdown').first()).toContainText('<img src="x"');
  await expect(page.locator('main img')).toHaveCount(0);
  await expect(page).toHaveTitle(/Coppice/);
});

test(
  'every screen of the demo fits 900 px and has no serious axe finding',
  { tag: '@long' },
  async ({ home, open }, { project }) => {
    test.skip(project.name === 'electron', 'The pages are the same, and each feature checks its own in both hosts.');
    await home.demo();
    const page = await open();
    await page.setViewportSize({ width: 900, height: 700 });
    for (const screen of [...destinations.map(({ screen }) => screen), 'sync', 'summary', 'wizard', 'welcome']) {
      await test.step(screen, async () => {
        await go(page, screen);
        await expect(page.getByRole('heading', { level: 1 }).first()).toBeVisible();
        const overflows = await page
          .locator('main, .screen-body')
          .evaluateAll((boxes) => boxes.filter((box) => box.scrollWidth > box.clientWidth).length);
        expect.soft(overflows, `${screen} scrolls sideways`).toBe(0);
        await expectAccessible(page);
      });
    }
  },
);

test('a screen that fails leaves the rest working, and recovers', async ({ home, open }, { project }) => {
  test.skip(project.name === 'electron', 'Requests to the app’s own scheme cannot be intercepted.');
  home.commit(notes);
  const page = await open('review');
  await page.route('**/compost-screen-*.js', (route) => route.abort());
  await page.getByRole('link', { name: 'Compost' }).click();
  await expect(page.getByRole('alert')).toContainText('This screen stopped working');
  await expect(page.getByRole('navigation', { name: 'Screens' })).toBeVisible();
  await page.unrouteAll();
  await page.getByRole('button', { name: 'Reload' }).click();
  await expect(page.getByRole('heading', { level: 1, name: 'Compost' })).toBeVisible();
});
