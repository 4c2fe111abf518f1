import { expect, test } from 'vitest';
import { namedProject } from '#shared/journal/project';
import { timelineKinds } from '#shared/journal/timeline';
import { readSnapshot } from '#core/storage/memory/snapshot';
import { addPastSync } from '#core/actions/sync/records';
import { scratchMemory } from '#core/testing/scratch';
import { writeClaudeSession } from '#core/testing/transcripts';
import { endDeadRuns, endRun, startRun } from '#core/actions/journal/runs';

const HOUR = 3_600_000;
const shop = namedProject('shop');

test('lists and opens every kind, newest first', async () => {
  const { call, environment, folder, context, home } = scratchMemory({
    'AGENTS.md': '- Be brief.\n- Use tabs.\n',
    'memory/2026-03-04.md': '# 2026-03-04 Seeds\n\n- [ ] Sow\n',
  });
  await call('journal.checkpoint', { project: 'shop', body: 'One' });
  await call('journal.crystal', { project: 'shop' });
  await call('decisions.record', { title: 'Use Postgres', why: 'It is there.', project: 'shop' });
  const { id } = await call('review.propose', {
    changes: [{ file: 'AGENTS.md', add: 'Be kind.' }],
    why: 'Asked',
    agent: 'codex',
  });
  await call('review.approve', { ids: [id] });
  await call('curate.prune', { ids: [(await readSnapshot(context)).entries()[1].id], why: 'Spaces now' });
  addPastSync(environment, folder, {
    at: environment.now().toISOString(),
    sent: 1,
    received: 0,
    arrived: null,
    failure: null,
  });
  startRun(environment, folder, shop, { title: 'Import' });
  writeClaudeSession(home, { id: 'one', cwd: home, said: ['Sow the beans.'] });
  await call('sessions.on', {});

  const items = await call('journal.timeline', {});
  expect(items.map(({ kind }) => kind).sort()).toEqual(timelineKinds.toSorted());
  expect(items.map(({ at }) => at)).toEqual(
    items
      .map(({ at }) => at)
      .sort()
      .reverse(),
  );
  const opened = Object.fromEntries(
    await Promise.all(items.map(async ({ kind, id }) => [kind, await call('journal.item', { id })])),
  );
  expect(opened.prune.changes).toEqual([{ file: 'AGENTS.md', before: 'Use tabs.', after: null }]);
  expect(opened.review).toMatchObject({ item: { agent: 'codex' }, changes: [{ after: 'Be kind.' }] });
  expect(opened.note).toMatchObject({ item: { title: 'Seeds' }, facts: [['Open tasks', '1']] });
  expect(opened.decision.text).toContain('It is there.');
  expect(opened.session.session.steps).toMatchObject([{ text: 'Sow the beans.' }]);
  expect(opened.commit.item.title).toBe('Start');
});

test('gives the last five completed runs of Monday, each with its file', async () => {
  const { call, environment, folder, clock, read } = scratchMemory({ 'AGENTS.md': '- a\n' });
  const monday = new Date(2026, 2, 2).getTime();
  for (let hour = -3; hour < 30; hour += 2) {
    clock.offsetMs = monday + hour * HOUR - Date.now();
    endRun(environment, folder, startRun(environment, folder, shop, { title: `At ${hour}` }), {
      status: hour === 19 ? 'failed' : 'completed',
    });
  }
  const runs = await call('journal.timeline', { kinds: ['run'], status: 'completed', on: 'monday', limit: 5 });
  expect(runs.map(({ title }) => title)).toEqual(['At 23', 'At 21', 'At 17', 'At 15', 'At 13']);
  for (const { source, title } of runs) expect(JSON.parse(read(source)).title).toBe(title);
});

test('another machine learns that a run was abandoned', async () => {
  const laptop = scratchMemory({ 'AGENTS.md': '- a\n' });
  startRun(laptop.environment, laptop.folder, shop, { title: 'Session' });
  const statusOn = async ({ call }) => (await call('journal.timeline', { kinds: ['run'] }))[0].status;
  expect(await statusOn(laptop)).toBe('running');
  laptop.clock.offsetMs = 25 * HOUR;
  expect(await statusOn(laptop)).toBe('interrupted');
  endDeadRuns(laptop.environment, laptop.folder);
  laptop.git('add', '--all');
  laptop.git('commit', '-m', 'Journal');
  expect(await statusOn(scratchMemory({}, { name: 'desktop', from: laptop.folder }))).toBe('interrupted');
});

test('shows how the memory differed then, also after history is rewritten', async () => {
  const { call, clock, git, commit } = scratchMemory({ 'AGENTS.md': '- Be brief.\n' });
  const at = new Date(Date.now() + HOUR).toISOString();
  commit({ 'AGENTS.md': '- Dropped.\n' }, 'Dropped');
  await call('journal.timeline', {});
  git('reset', '--hard', 'HEAD~');
  clock.offsetMs = 2 * HOUR;
  await call('curate.remember', { text: 'Be kind.', file: 'AGENTS.md' });
  expect((await call('journal.difference', { at })).changes).toEqual([
    { file: 'AGENTS.md', before: null, after: 'Be kind.' },
  ]);
  expect((await call('journal.timeline', { kinds: ['commit'] })).map(({ title }) => title)).toEqual(['Start']);
});

test('events with fields of the wrong type do no harm', async () => {
  const event = (kind, fields) =>
    JSON.stringify({ kind, at: '2026-03-01T00:00:00Z', machine: { id: 'x', name: 'y' }, ...fields });
  const { call } = scratchMemory({
    '.coppice/ledger/2026-03/a.json': event('run-start', { title: {}, project: 7 }),
    '.coppice/ledger/2026-03/b.json': event('project', { name: 'odd', remotes: 3, mode: [], mergedInto: {} }),
    '.coppice/ledger/2026-03/c.json': event('journal-mark', { project: 'odd', line: null }),
  });
  expect(await call('journal.timeline', { kinds: ['run'] })).toMatchObject([{ title: 'Run', project: null }]);
  expect((await call('projects.list', {})).projects).toMatchObject([{ slug: 'odd', remotes: [] }]);
});
