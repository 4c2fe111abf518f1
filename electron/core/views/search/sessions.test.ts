import fs from 'node:fs';
import path from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { createCore } from '#core/app/core';
import { scratchMemory } from '#core/testing/scratch';
import { writeClaudeSession } from '#core/testing/transcripts';

test('search reads new sessions, and gives an agent those of its own project only', async () => {
  const { home, call, environment } = scratchMemory({ 'AGENTS.md': '- Label each quince.\n' });
  await call('sessions.on', {});
  for (const [id, folder] of [
    ['ours', 'work/app'],
    ['namesake', 'play/app'],
    ['loose', ''],
  ]) {
    fs.mkdirSync(path.join(home, folder), { recursive: true });
    writeClaudeSession(home, {
      id,
      cwd: path.join(home, folder),
      said: ['Hi', `Pick the quince, ${id}.`, 'A quince!'],
    });
  }
  const found = async (ask) => (await ask('search.find', { words: 'pick quince' })).map(({ id }) => id).sort();
  const agentIn = (folder) => {
    const core = createCore({ environment: { ...environment, cwd: path.join(home, folder) }, host: 'mcp' });
    onTestFinished(core.close);
    return core.call;
  };
  expect((await call('search.find', { words: 'quince' })).map(({ kind }) => kind)).toEqual([
    'entry',
    'session',
    'session',
    'session',
  ]);
  expect(await found(call)).toEqual(['loose', 'namesake', 'ours']);
  expect(await found(agentIn('work/app'))).toEqual(['ours']);
  expect(await found(agentIn(''))).toEqual([]);
  await expect(agentIn('work/app')('sessions.show', { id: 'loose' })).rejects.toMatchObject({ code: 'forbidden' });
});
