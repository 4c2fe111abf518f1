import { expect, test } from 'vitest';
import { scratchMachine } from '#core/testing/scratch-machine';
import { writeClaudeSession } from '#core/testing/transcripts';

test('the summary counts what the connected agents load, and follows a prune and a lesson', async () => {
  const { call, home, at } = scratchMachine({
    'personal/plans.md': '- Releases are frozen until 3 May 2020.\n',
    'GEMINI.md': '- The trial lasts until 1 June 2020.\n',
    'notes/away.md': '- I am away until 9 July 2020.\n',
  });
  for (const day of ['2026-03-01', '2026-03-02'])
    writeClaudeSession(home, { id: day, at: `${day}T09:00:00Z`, cwd: at('shop'), said: ['please add tests'] });
  await call('agents.setup', { agents: ['codex'] });

  const before = await call('summary.read', {});
  expect(before.loaded.agents).toEqual(['codex']);
  expect(before.loaded.files.map(({ file }) => file).sort()).toEqual([
    'AGENTS.md',
    'personal/my-voice.md',
    'personal/plans.md',
  ]);
  expect(before.stale).toMatchObject({ entries: 1, kinds: [{ kind: 'expired' }], elsewhere: 2 });
  expect(before.repeated).toEqual({ sessionsOn: false, transcripts: 2, lessons: [] });

  const [frozen] = await call('garden.entries', { file: 'personal/plans.md' });
  await call('curate.prune', { ids: [frozen.id] });
  await call('sessions.on', {});
  const { loaded, stale, repeated } = await call('summary.read', {});
  expect(before.loaded.tokens - loaded.tokens).toBeGreaterThanOrEqual(before.stale.tokens);
  expect(stale).toMatchObject({ entries: 0, tokens: 0 });
  expect(repeated.lessons).toMatchObject([{ text: expect.stringContaining('Add tests'), sessions: 2 }]);

  await call('lessons.propose', { id: repeated.lessons[0].id });
  expect((await call('summary.read', {})).repeated.lessons).toEqual([]);
});
