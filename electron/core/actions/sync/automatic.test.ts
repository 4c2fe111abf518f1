import fs from 'node:fs';
import path from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { scratchMemory } from '#core/testing/scratch';
import { startAutomaticSync, syncSoon } from './automatic';
import { updateSyncStatus } from './records';

test('syncs on start and on a timer, sooner while offline, and never while it is off', async () => {
  vi.useFakeTimers({ toFake: ['setInterval', 'clearInterval', 'Date'] });
  onTestFinished(() => void vi.useRealTimers());
  const { context, call, environment, folder } = scratchMemory({ 'a.md': '- One\n' });
  const run = vi.fn(async () => {});
  const pass = async (minutes) => (await vi.advanceTimersByTimeAsync(minutes * 60_000), run.mock.calls.length);
  await call('sync.configure', { automatic: true, minutes: 10 });
  onTestFinished(startAutomaticSync({ ...context, call: run }));
  expect([await pass(0), await pass(9), await pass(1)]).toEqual([1, 1, 2]);
  updateSyncStatus(environment, folder, {
    lastFailure: { code: 'network', message: 'Could not reach it.', at: new Date().toISOString() },
  });
  expect(await pass(2)).toBe(4);
  await call('sync.configure', { automatic: false });
  expect(await pass(30)).toBe(4);
});

test('a burst of requests starts one process, and a lost process is replaced', async () => {
  const { context, call, environment, home, clock } = scratchMemory({ 'a.md': '- One\n' });
  const [script, calls] = [path.join(home, 'record.cjs'), path.join(home, 'calls')];
  fs.writeFileSync(script, `require('fs').appendFileSync(${JSON.stringify(calls)}, process.argv[3] + '\\n')`);
  const place = { ...context, environment: { ...environment, launch: { executable: process.execPath, script } } };
  syncSoon(place);
  await call('sync.configure', { automatic: true });
  for (let request = 0; request < 5; request++) syncSoon(place);
  clock.offsetMs = 600_000;
  syncSoon(place);
  await vi.waitFor(() => expect(fs.readFileSync(calls, 'utf8')).toBe('--when-quiet\n'.repeat(2)), 60_000);
});
