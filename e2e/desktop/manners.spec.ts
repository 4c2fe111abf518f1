import fs from 'node:fs';
import path from 'node:path';
import { electronOf, expect, test } from '../harness/test';

const notes = { 'AGENTS.md': '# Rules\n\n- Be brief.\n' };

test('the menu navigates, and the window, screen and preferences come back', async ({ home, open }) => {
  home.commit(notes);
  let page = await open();
  const bounds = { x: 40, y: 60, width: 980, height: 640 };
  await electronOf(page).evaluate(({ BrowserWindow, Menu }, bounds) => {
    BrowserWindow.getAllWindows()[0].setBounds(bounds);
    Menu.getApplicationMenu().getMenuItemById('mod+,').click();
  }, bounds);
  await page.getByLabel('Notify me').uncheck();
  if (process.platform === 'linux') {
    const entry = path.join(home.folder, '.config/autostart/coppice.desktop');
    await page.getByLabel('Start at login').check();
    await expect.poll(() => fs.existsSync(entry)).toBe(true);
    await page.getByLabel('Start at login').uncheck();
    await expect.poll(() => fs.existsSync(entry)).toBe(false);
  }

  page = await open();
  await expect(page.getByLabel('Notify me')).not.toBeChecked();
  expect(await electronOf(page).evaluate(({ BrowserWindow }) => BrowserWindow.getAllWindows()[0].getBounds())).toEqual(
    bounds,
  );
});

test('a second start shows its memory in the first window', async ({ home, otherHome, open }) => {
  home.commit(notes);
  otherHome.commit({ 'elsewhere.md': '- Be thorough.\n' });
  const page = await open();
  expect(await home.cli(['--repo', otherHome.memory])).toMatchObject({ status: 0, stdout: '' });
  await expect(page.getByText('elsewhere.md').first()).toBeVisible();
  expect(electronOf(page).windows()).toHaveLength(1);
  expect((await home.json('entries'))[0].file).toBe('AGENTS.md');
});

test('a crashed core or page is started again, and logged', async ({ home, open }) => {
  home.commit(notes);
  const page = await open('review');
  const pid = await electronOf(page).evaluate(
    ({ app }) => app.getAppMetrics().find(({ serviceName }) => serviceName === 'node.mojom.NodeService').pid,
  );
  process.kill(pid, 'SIGKILL');
  await expect(page.getByText('was started again')).toBeVisible();
  await home.json('propose', 'AGENTS.md', '--add', 'Cite sources.', '--why', 'Asked for');
  await expect(page.getByRole('link', { name: 'Review 1' })).toBeVisible();

  await page.evaluate(() => console.error('A fault in the page'));
  const log = () => home.read('../.local/state/coppice/coppice.log');
  await expect.poll(log).toContain('A fault in the page');
  await electronOf(page).evaluate(async ({ BrowserWindow }) => {
    const { webContents } = BrowserWindow.getAllWindows()[0];
    const reloaded = new Promise((resolve) => webContents.once('did-finish-load', resolve));
    process.kill(webContents.getOSProcessId(), 'SIGKILL');
    await reloaded;
  });
  expect(log()).toMatch(/The process stopped.*The page stopped/s);
});

test('waiting changes reach the tray and the badge, and a notification opens one', async ({ home, open }) => {
  home.commit(notes);
  const page = await open();
  const app = electronOf(page);
  await app.evaluate(({ app, BrowserWindow, Notification, Tray }) => {
    globalThis.seen = { notifications: [] };
    app.setBadgeCount = (count) => (globalThis.seen.badge = count);
    Tray.prototype.setToolTip = (words) => (globalThis.seen.tray = words);
    Notification.prototype.show = function () {
      globalThis.seen.notifications.push(this);
    };
    BrowserWindow.getAllWindows()[0].isFocused = () => false;
  });
  const counts = () => app.evaluate(() => [globalThis.seen.badge, globalThis.seen.tray]);
  await page.evaluate(() => window.coppice.dispatch('memory.open', { folder: '~/.agents' }, '1'));
  await expect.poll(counts).toEqual([0, 'Coppice: Nothing to review']);

  const { id } = await home.json('propose', 'AGENTS.md', '--add', 'Cite sources.', '--why', 'Asked for');
  await expect.poll(counts).toEqual([1, 'Coppice: 1 to review']);
  await expect
    .poll(() => app.evaluate(() => globalThis.seen.notifications.map(({ title, silent }) => ({ title, silent }))))
    .toEqual([{ title: 'A change waits for review', silent: true }]);
  await app.evaluate(() => globalThis.seen.notifications[0].emit('click'));
  await expect(page).toHaveURL(new RegExp(`#/review\\?item=${id}`));
});
