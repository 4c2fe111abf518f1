import { once } from 'node:events';
import http from 'node:http';
import { serve } from './harness/browser-host';
import { expect, test } from './harness/test';

test.beforeEach(({ home }) => {
  home.commit({ 'AGENTS.md': '- Be brief.\n' });
});

test('with no display, `coppice` says so and gives an address of the running server', async ({ home, lazyBrowser }) => {
  const server = await serve(home);
  try {
    const { status, stdout, stderr } = await home.cli([], { env: { DISPLAY: '', SSH_CONNECTION: 'remote' } });
    expect({ status, stderr }).toEqual({
      status: 0,
      stderr: 'There is no display, so Coppice is served to your browser instead.\n',
    });
    const [first, second] = [await (await lazyBrowser()).newPage(), await (await lazyBrowser()).newPage()];
    await first.goto(stdout.trim());
    await expect(first.getByRole('heading', { level: 1, name: 'Garden' })).toBeVisible();
    expect(first.url()).not.toContain('code=');
    await second.goto(stdout.trim());
    await expect(second.getByRole('alert')).toContainText('Each address works once');
    await server.stop();
    await expect(first.getByText('Coppice is not answering').first()).toBeVisible();
    await Promise.all([first.close(), second.close()]);
  } finally {
    await server.stop();
  }
});

test('a port that is taken or is no port gets a clear message', async ({ home }) => {
  const other = http.createServer();
  await once(other.listen(0, '127.0.0.1').unref(), 'listening');
  const port = String(other.address().port);
  expect(await home.cli(['serve', '--port', port])).toMatchObject({
    status: 1,
    stderr: expect.stringContaining(`Port ${port} is in use`),
  });
  expect(await home.cli(['serve', '--port', '70000'])).toMatchObject({ status: 2 });
});
