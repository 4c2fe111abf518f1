import { expect, test } from 'vitest';
import { pointersOf } from '#shared/health/pointers';
import { readSnapshot } from '#core/storage/memory/snapshot';
import { FULL_USER_FILE } from './testing/full-user-file';
import { scratchMemory } from '#core/testing/scratch';
import { consolidateDaily } from './daily';

const USER = 'memories/USER.md';
const share = async ({ call }) =>
  (await call('health.budget', { file: USER })).uses.map(({ used, limit }) => Math.round((100 * used) / limit))[0];
const idOf = async ({ context }, start) =>
  (await readSnapshot(context)).entries().find(({ text }) => text.startsWith(start)).id;

test('a Hermes USER.md at 91% comes down to between 45% and 55%, in its format and with no pointer lost', async () => {
  const memory = scratchMemory({ [USER]: FULL_USER_FILE });
  expect(await share(memory)).toBe(91);
  await memory.call('curate.pin', { ids: [await idOf(memory, 'The ferry project')] });
  await memory.call('health.previewConsolidation', { file: USER });
  expect(memory.git('status', '--porcelain')).toBe('');

  const { id, before, after } = await memory.call('health.consolidate', { file: USER });
  expect(memory.read(USER)).toBe(FULL_USER_FILE);
  expect(await memory.call('review.queue', {})).toMatchObject([{ id, warnings: [] }]);
  await memory.call('review.approve', { ids: [id] });

  const text = memory.read(USER);
  expect([before, after]).toEqual([[...FULL_USER_FILE].length, [...text].length]);
  expect(await share(memory)).toBeGreaterThanOrEqual(45);
  expect(after / 1375).toBeLessThanOrEqual(0.55);
  expect(
    text
      .split('\n§\n')
      .map((entry) => entry.trim())
      .filter(Boolean)
      .join('\n§\n'),
  ).toBe(text);
  for (const kept of [
    'Name is Ilka',
    'Is allergic',
    'The ferry project',
    'Prefers short answers',
    'Never schedule',
    'USER-overflow.md',
  ])
    expect(text).toContain(kept);
  const pointers = pointersOf(FULL_USER_FILE);
  expect(pointers.length).toBeGreaterThan(5);
  for (const pointer of pointers) expect(text + memory.read('memories/USER-overflow.md')).toContain(pointer);
  expect(await memory.call('health.consolidate', {})).toMatchObject({ id: null });
});

test('drops only true copies of loaded entries, archives what is over, and leaves every other byte', async () => {
  const memory = scratchMemory({
    'AGENTS.md':
      '# Rules\r\n\r\n* Sign release tags.\r\n* Keep answers short.\r\n* Away until 2020-01-05.\r\n* sign release tags\r\n* Likes green tea.',
    'personal/me.md': '- Sign release tags.\n- Prefers concise replies.\n- Likes green tea.\n',
    [USER]: 'Sign release tags.',
  });
  const [, tea] = (await readSnapshot(memory.context)).entries().filter(({ text }) => text.startsWith('Likes'));
  await memory.call('curate.keepBoth', { ids: [await idOf(memory, 'Likes'), tea.id] });
  const { id, verified } = await memory.call('health.consolidate', {});
  expect(verified).toMatchObject({ archived: 1, dropped: [] });
  expect(await memory.call('review.queue', {})).toMatchObject([{ id, warnings: [] }]);
  await memory.call('review.approve', { ids: [id] });
  expect(memory.read('AGENTS-archive.md')).toBe('# Rules\r\n\r\n* Away until 2020-01-05.\r\n');
  expect(['AGENTS.md', 'personal/me.md', USER].map(memory.read)).toEqual([
    '# Rules\r\n\r\n* Sign release tags.\r\n* Keep answers short.\r\n* Likes green tea.',
    '- Prefers concise replies.\n- Likes green tea.\n',
    'Sign release tags.',
  ]);
});

test('asking twice queues once, and a plan that is no longer the one shown is refused', async () => {
  const memory = scratchMemory({ [USER]: FULL_USER_FILE });
  const { id, plan } = await memory.call('health.consolidate', {});
  expect(await memory.call('health.consolidate', { plan })).toMatchObject({ id });
  memory.commit({ [USER]: `${FULL_USER_FILE}\n§\nRuns on Sundays.` });
  await expect(memory.call('health.consolidate', { plan })).rejects.toMatchObject({ code: 'changed' });
  await expect(memory.call('health.consolidate', { file: 'nope.md' })).rejects.toMatchObject({ code: 'not-found' });
});

test('a file may consolidate itself once a day, undoably, but never with an edit waiting', async () => {
  const memory = scratchMemory({ [USER]: FULL_USER_FILE });
  await consolidateDaily(memory.context);
  await memory.call('health.setDaily', { file: USER, daily: true });
  memory.write({ [USER]: `${FULL_USER_FILE}\n§\nNot yet seen.` });
  await consolidateDaily(memory.context);
  expect(memory.git('rev-list', '--count', 'HEAD')).toBe('1');

  memory.write({ [USER]: FULL_USER_FILE });
  await Promise.all([consolidateDaily(memory.context), consolidateDaily(memory.context)]);
  expect(await share(memory)).toBeLessThanOrEqual(55);
  expect(await memory.call('review.queue', {})).toEqual([]);
  const [{ event }] = await memory.call('health.daily', {});
  await memory.call('memory.undo', { event });
  await consolidateDaily(memory.context);
  expect(memory.read(USER)).toBe(FULL_USER_FILE);

  memory.clock.offsetMs = 25 * 3_600_000;
  await consolidateDaily(memory.context);
  expect(await share(memory)).toBeLessThanOrEqual(55);
});

test('a budget can be set, switched off and put back, and each step undone', async () => {
  const { call } = scratchMemory({ [USER]: 'One\n§\nTwo' });
  const limits = async () => (await call('memory.status', {})).budgets.map(({ limit, unit }) => `${limit} ${unit}`);
  await call('health.setBudget', { file: USER, budget: { limit: 5, unit: 'characters' } });
  expect((await call('health.budget', { file: USER })).pastCut).toMatchObject([{ text: 'Two', line: 3 }]);
  await call('health.setBudget', { file: USER, budget: 'none' });
  expect(await limits()).toEqual([]);
  await call('memory.undo', {});
  expect(await limits()).toEqual(['5 characters']);
  await call('health.setBudget', { file: USER, budget: 'default' });
  expect(await limits()).toEqual(['1375 characters']);
});

test('keeps a rule that each of two sections needs, and a lasting sentence beside an expired one', async () => {
  const rule = '- Run the formatter before each commit.\n';
  const kept =
    ['Python', 'Go', 'Acme', 'Globex'].map((title) => `## ${title}\n\n${rule}\n`).join('') +
    '## Office\n\n- Office closed until 5 January 2020. Always lock the back door.\n';
  const { call, read } = scratchMemory({ 'AGENTS.md': `${kept}- Away until 6 January 2020. Ask Kit meanwhile.\n` });
  await call('review.approve', { ids: [(await call('health.consolidate', {})).id] });
  expect(read('AGENTS.md')).toBe(kept);
});

test('moves no link that would break, and composts nothing that only moved', async () => {
  const link = '- See [style](style.md) for the naming in the payments service.\n';
  const boiler = '- The boiler is serviced by Smith and Sons of Penryn each autumn, in the first week of October.\n';
  const { call, read } = scratchMemory({ 'personal/n.md': link + boiler, 'personal/style.md': '# Style\n' });
  await call('health.setBudget', { file: 'personal/n.md', budget: { limit: 150, unit: 'characters' } });
  await call('review.approve', { ids: [(await call('health.consolidate', {})).id] });
  expect(read('personal/n.md')).toContain(link);
  expect(read('overflow/personal-n-overflow.md')).toContain(boiler);
  expect(await call('curate.compost', {})).toEqual([]);
});

test('a lasting fact beside a passed date, a date that is a value and a column of a second table all stay', async () => {
  const lisbon = 'Is allergic to penicillin, and is in Lisbon until 3 May 2026';
  const files = {
    [USER]: `Likes tea.\n§\n${lisbon}\n§\nThe report uses a cutoff of 2026-01-15`,
    'AGENTS.md': 'Table users:\n\n- id uuid pk\n- email text\n\nTable orders:\n\n- id uuid pk\n- total int\n',
  };
  const { call, clock } = scratchMemory(files);
  clock.offsetMs = Date.parse('2027-01-01') - Date.now();
  expect(await call('health.consolidate', {})).toMatchObject({ id: null, steps: [] });
  expect((await call('health.previewConsolidation', { file: USER })).left).toMatchObject([
    { reason: 'doubtful', text: lisbon },
  ]);
});

test('the same words about someone else are no copy', async () => {
  const tea = '- Likes green tea.\n';
  const { call } = scratchMemory({ 'personal/me.md': tea, 'personal/mother.md': tea, 'people/anna/notes.md': tea });
  expect((await call('health.previewConsolidation', {})).steps).toEqual([]);
});

test('a copy that another file relies on is not moved away', async () => {
  const boiler = '- The boiler is serviced by Smith and Sons of Penryn each autumn, in the first week of October.\n';
  const { call } = scratchMemory({ 'AGENTS.md': boiler, 'personal/notes.md': `${boiler}- Likes tea.\n` });
  await call('health.setBudget', { file: 'AGENTS.md', budget: { limit: 100, unit: 'characters' } });
  expect((await call('health.previewConsolidation', {})).steps).toMatchObject([
    { file: 'personal/notes.md', action: 'duplicate' },
  ]);
});

test('the daily run archives nothing, and a reviewed one archives with no warning and can be undone', async () => {
  const runs = [1, 2, 3, 4, 5].map((day) => `2020-01-0${day}: the backup ran`);
  const text = ['Likes tea.', 'Away until 2020-01-05.', ...runs].join('\n§\n');
  const { call, context, read } = scratchMemory({ [USER]: `${text}\n§\nLikes tea.` });
  await call('health.setDaily', { file: USER, daily: true });
  await consolidateDaily(context);
  expect(read(USER)).toBe(text);

  const { id } = await call('health.consolidate', {});
  expect(await call('review.queue', {})).toMatchObject([{ id, warnings: [] }]);
  await call('review.approve', { ids: [id] });
  expect(read(USER)).toBe('Likes tea.\n§\n2020-01-05: the backup ran (5 times since 2020-01-01)');
  for (const entry of ['Away until 2020-01-05.', ...runs]) expect(read('memories/USER-archive.md')).toContain(entry);
  expect(await call('health.consolidate', {})).toMatchObject({ id: null });
  await call('memory.undo', {});
  expect(read(USER)).toBe(text);
});

test('approval writes an entry to an overflow that has the same words under another lead-in', async () => {
  const long = '- created timestamp, set by the trigger that the first migration installs\n';
  const old = `# Overflow of a.md\n\n## Schema\n\nTable users:\n\n${long}`;
  const { call, read } = scratchMemory({ 'a.md': `## Schema\n\nTable orders:\n\n- id\n${long}`, 'a-overflow.md': old });
  await call('health.setBudget', { file: 'a.md', budget: { limit: 100, unit: 'characters' } });
  await call('review.approve', { ids: [(await call('health.consolidate', { file: 'a.md' })).id] });
  expect(read('a-overflow.md')).toBe(`${old}\n## Schema\n\nTable orders:\n\n${long}`);
});
