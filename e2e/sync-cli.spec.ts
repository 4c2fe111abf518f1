import path from 'node:path';
import type { Home } from './harness/home';
import { expect, test } from './harness/test';
import { killSyncs } from './sync/kill-sync';

async function share(home: Home): Promise<string> {
  const remote = path.join(home.folder, 'remote.git');
  home.commit({ 'AGENTS.md': '- Keep pull requests under 400 lines.\n' });
  home.git('clone', '--bare', '.', remote);
  await home.json('remote', 'set', remote);
  return remote;
}

test('a conflict exits 3, and is listed and settled by later processes', async ({ home, otherHome }) => {
  otherHome.clone(await share(home));
  otherHome.commit({ 'AGENTS.md': '- Keep pull requests under 200 lines.\n' });
  otherHome.git('push');
  home.write({ 'AGENTS.md': '- Keep pull requests under 600 lines.\n' });
  expect(await home.cli(['sync', '--keep-edits'])).toMatchObject({
    status: 3,
    stderr: expect.stringContaining('--yes'),
  });
  expect(await home.cli(['sync', '--keep-edits', '--yes'])).toMatchObject({
    status: 3,
    stderr: expect.stringContaining('coppice conflicts'),
  });

  const [{ id, ...conflict }] = await home.json('conflicts');
  expect(conflict).toMatchObject({
    file: 'AGENTS.md',
    base: expect.stringContaining('400'),
    mine: expect.stringContaining('600'),
    theirs: expect.stringContaining('200'),
  });
  expect((await home.cli(['resolve', id])).status).toBe(2);
  await home.json('resolve', id, '--take', 'both');
  expect(await home.json('sync')).toMatchObject({ ahead: 0, behind: 0 });
  expect(home.read('AGENTS.md')).toMatch(/600[^]*200/);
});

test('automatic sync sends a verdict with the app closed', async ({ home }) => {
  const remote = await share(home);
  await home.json('remote', 'auto', 'on');
  await home.json('remember', 'Writes dates as ISO 8601.', '--file', 'AGENTS.md');
  await expect
    .poll(() => home.json('remote'), { timeout: 60_000 })
    .toMatchObject({ lastSuccess: expect.any(String), running: false });
  expect(home.git('-C', remote, 'show', 'main:AGENTS.md')).toContain('ISO 8601');
});

test('a killed sync is completed by the next', { tag: '@long' }, async ({ home, otherHome }) => {
  test.slow();
  expect(await killSyncs(home, otherHome, 15)).toBeGreaterThan(2);
});
