import { once } from 'node:events';
import http from 'node:http';
import path from 'node:path';
import { root } from '../../electron/launch/checkout.mjs';
import { electronOf, expect, test } from '../harness/test';

test('the page has no Node, no permissions and no way out', async ({ home, open }) => {
  home.commit({ 'AGENTS.md': '- Be brief.\n' });
  const page = await open();
  const app = electronOf(page);
  const requests: unknown[] = [];
  const server = http.createServer((request, response) => response.end(String(requests.push(request.url))));
  await once(server.listen(0, '127.0.0.1').unref(), 'listening');
  const outside = `http://127.0.0.1:${server.address().port}/`;

  expect(await page.evaluate(() => [typeof require, typeof process, Object.keys(window.coppice).sort()])).toEqual([
    'undefined',
    'undefined',
    ['cancel', 'dispatch', 'subscribe'],
  ]);
  const settings = await app.evaluate(({ BrowserWindow }) =>
    BrowserWindow.getAllWindows()[0].webContents.getLastWebPreferences(),
  );
  expect(settings).toMatchObject({ sandbox: true, contextIsolation: true, nodeIntegration: false, webSecurity: true });
  expect(await page.evaluate(() => Notification.requestPermission())).toBe('denied');
  const policy = await page.evaluate(async () => (await fetch('/')).headers.get('content-security-policy'));
  expect(policy).toContain("default-src 'none'; script-src 'self';");
  expect(await page.evaluate(async () => (await fetch('/assets/..%2f..%2fmain/main.cjs')).status)).toBe(404);

  await app.evaluate(({ shell }) => {
    globalThis.opened = [];
    shell.openExternal = async (url) => void globalThis.opened.push(url);
  });
  await page.evaluate((url) => {
    window.open('mailto:robin@example.com');
    window.open(url);
    location.href = url;
  }, outside);
  await expect.poll(() => app.evaluate(() => globalThis.opened)).toEqual([outside]);
  expect(await page.evaluate(() => location.protocol)).toBe('coppice:');
  expect(app.windows()).toHaveLength(1);

  const stranger = await app.evaluate(
    async ({ BrowserWindow }, [preload, url]) => {
      const other = new BrowserWindow({ show: false, webPreferences: { preload } });
      await other.loadURL('about:blank');
      const answer = await other.webContents.executeJavaScript(`coppice.dispatch('memory.state', {}, '1')`);
      const load = await other.loadURL(url).catch((error) => error.code);
      other.destroy();
      return { code: answer.error?.code, load };
    },
    [path.join(root, 'dist/preload/preload.cjs'), outside],
  );
  expect(stranger).toEqual({ code: 'forbidden', load: 'ERR_BLOCKED_BY_CLIENT' });
  expect(requests).toEqual([]);
});

test('only text inside the memory is handed to an editor', async ({ home, open }) => {
  home.commit({ 'AGENTS.md': '- Be brief.\n', 'skills/tidy/run.sh': 'echo tidy\n' });
  const page = await open();
  await electronOf(page).evaluate(({ shell }) => {
    globalThis.opened = [];
    shell.openPath = async (file) => (globalThis.opened.push(file), '');
  });
  const codes = [];
  for (const file of ['AGENTS.md', 'skills/tidy/run.sh', '../.config/coppice/machine.json', 7]) {
    codes.push(
      (await page.evaluate((file) => window.coppice.dispatch('desktop.openInEditor', { file }, '1'), file)).error?.code,
    );
  }
  expect(codes).toEqual([undefined, 'forbidden', 'bad-path', 'usage']);
  expect(await electronOf(page).evaluate(() => globalThis.opened)).toEqual([path.join(home.memory, 'AGENTS.md')]);
});
