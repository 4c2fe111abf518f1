import fs from 'node:fs';
import { expect, onTestFinished, test, vi } from 'vitest';
import { afterWrites, noteWrite } from '#core/base/writes';
import { scratchMemory } from '#core/testing/scratch';
import { createCore } from './core';
import { runHook } from './quick';

test('follow-up runs once, after the outermost work, also when that fails, and not for its own writes', async () => {
  const steps = [];
  const after = async (memory) => {
    steps.push(`after ${memory}`);
    await afterWrites(async () => noteWrite(memory), after);
  };
  const work = async () => {
    await afterWrites(async () => noteWrite('a'), after);
    noteWrite('a');
    steps.push('work');
    throw new Error('late');
  };
  await expect(afterWrites(work, after)).rejects.toThrow('late');
  await afterWrites(async () => {}, after);
  expect(steps).toEqual(['work', 'after a']);
});

/** A machine whose Coppice command only notes how it was called. */
function recordingLaunches() {
  const memory = scratchMemory({ 'a.md': '- One\n' });
  const [script, calls] = [`${memory.home}/record.cjs`, `${memory.home}/calls`];
  fs.writeFileSync(script, `require('fs').appendFileSync(${JSON.stringify(calls)}, process.argv.slice(2).join(' '))`);
  const environment = { ...memory.environment, launch: { executable: process.execPath, script } };
  const launched = () => fs.readFileSync(calls, 'utf8');
  return { ...memory, environment, launched };
}

test('a commit asks for a sync, and the commits of a sync do not', async () => {
  const { environment, folder, home, git, launched } = recordingLaunches();
  const { call, close } = createCore({ environment, host: 'cli', via: 'terminal' });
  onTestFinished(close);
  git('init', '--quiet', '--bare', `${home}/remote.git`);
  await call('sync.setRemote', { url: `${home}/remote.git` });
  await call('review.propose', { changes: [{ file: 'a.md', add: 'Two' }], why: 'Seen' });
  await call('sync.configure', { automatic: true });
  const before = git('rev-parse', 'HEAD');
  await call('sync.run', {});
  expect(git('rev-parse', 'HEAD')).not.toBe(before);
  expect(fs.readdirSync(home, { recursive: true }).filter((name) => name.endsWith('request.json'))).toEqual([]);
  await call('curate.remember', { text: 'Three', file: 'a.md' });
  await vi.waitFor(() => expect(launched()).toBe(`sync --when-quiet --repo ${folder}`), 60_000);
});

test('the process that an end hook leaves behind works on the same memory', async () => {
  const { environment, launched } = recordingLaunches();
  const other = scratchMemory({ 'b.md': '- Two\n' }).folder;
  await runHook(environment, { agent: 'claude', event: 'end', repo: other, input: '{}', parent: 0 });
  await vi.waitFor(() => expect(launched()).toBe(`hook claude tidy --repo ${other}`), 60_000);
});
