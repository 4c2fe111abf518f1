import fs from 'node:fs';
import { expect, test } from 'vitest';
import { readSnapshot } from '#core/storage/memory/snapshot';
import { scratchMemory } from '#core/testing/scratch';
import { marksOf } from '#core/model/compost/marks';

const list = '# List\n\n## A\n\n- Use yarn for everything.\n- Be brief.\n- Test first.\n\n## B\n\n- Use pnpm.\n';

function garden(files = { 'a.md': list }) {
  const memory = scratchMemory(files);
  const idOf = async (text) =>
    (await readSnapshot(memory.context)).entries().find((entry) => entry.text.includes(text)).id;
  return { ...memory, idOf, marks: async () => marksOf(await readSnapshot(memory.context)) };
}

test('a pruned entry goes back to its place after the file has moved on, and been renamed', async () => {
  const { call, idOf, read, commit } = garden();
  const id = await idOf('Be brief');
  await call('curate.prune', { ids: [id.slice(0, 8)], why: 'Too curt' });
  expect(await call('curate.compost', {})).toMatchObject([
    { id, file: 'a.md', text: 'Be brief.', why: 'Too curt', successor: null },
  ]);
  commit({ 'b.md': `Intro.\n\n${read('a.md').replace('yarn', 'bun')}`, 'a.md': null });
  await call('curate.restore', { id });
  expect([read('b.md'), await call('curate.compost', {})]).toEqual([`Intro.\n\n${list.replace('yarn', 'bun')}`, []]);
});

test('superseding takes the old text out and links it to its successor, along a chain', async () => {
  const { call, idOf, read } = garden();
  const second = await call('curate.supersede', { ids: [await idOf('yarn')], with: 'Use npm.', why: 'Moved' });
  await call('curate.supersede', { ids: [second.id], by: await idOf('pnpm') });
  const { id } = await call('curate.edit', { id: await idOf('pnpm'), text: 'Use pnpm 9.' });
  expect(read('a.md')).toBe('# List\n\n## A\n\n- Be brief.\n- Test first.\n\n## B\n\n- Use pnpm 9.\n');
  expect(await call('curate.compost', {})).toMatchObject([
    { id: second.id, successor: id },
    { text: 'Use yarn for everything.', successor: second.id, why: 'Moved' },
  ]);
});

test('accepting a proposal can supersede the entry that it contradicts', async () => {
  const { call, idOf, read } = garden();
  const { id } = await call('review.propose', {
    why: 'Changed',
    changes: [{ file: 'a.md', add: 'Test last.', under: 'A' }],
  });
  await call('review.decide', { id, verdicts: [{ n: 1, accept: true, supersedes: await idOf('Test first') }] });
  expect(read('a.md')).toBe(list.replace('first', 'last'));
  expect(await call('curate.compost', {})).toMatchObject([{ text: 'Test first.', successorText: 'Test last.' }]);
});

test("one of Claude's topic files and its index line leave and return together", async () => {
  const sample = (name) => fs.readFileSync(`e2e/fixtures/samples/claude-memory/memory/${name}`, 'utf8');
  const files = Object.fromEntries(
    ['MEMORY.md', 'feedback_small_commits.md'].map((name) => [`memory/${name}`, sample(name)]),
  );
  const { call, idOf, read, git } = garden(files);
  const id = await idOf('single idea');
  await call('curate.prune', { ids: [id] });
  expect([git('ls-files', 'memory'), read('memory/MEMORY.md').includes('Small commits')]).toEqual([
    'memory/MEMORY.md',
    false,
  ]);
  await call('curate.restore', { id });
  expect(Object.keys(files).map(read)).toEqual(Object.values(files));
});

test('pruning an uncommitted entry publishes none of it', async () => {
  const { call, idOf, write, git, read } = garden();
  write({ 'a.md': `${list}- A private zebra.\n` });
  await call('curate.prune', { ids: [await idOf('zebra')] });
  expect([read('a.md'), git('log', '-p').includes('zebra'), (await call('curate.compost', {}))[0].text]).toEqual([
    list,
    false,
    'A private zebra.',
  ]);
});

test('pins follow edits and renames, whoever makes them; confirmations lapse with the text', async () => {
  const { call, idOf, commit, read, write, marks } = garden();
  const ids = [await idOf('Be brief'), await idOf('Test first')];
  await call('curate.pin', { ids: [ids[0]] });
  await call('curate.confirm', { ids });
  await call('curate.keepBoth', { ids });
  commit({ 'b.md': read('a.md'), 'a.md': null });
  expect((await marks()).keepsBoth(await idOf('Test first'), await idOf('Be brief'))).toBe(true);
  write({ 'b.md': list.replace('Be brief.', 'Be brief, please.') });
  const check = async () => {
    const { pinned, confirmedAt, keepsBoth } = await marks();
    const now = [await idOf('Be brief'), await idOf('Test first')];
    expect([[...pinned], [...confirmedAt.keys()], keepsBoth(...now)]).toEqual([[now[0]], [now[1]], false]);
  };
  await check();
  for (const { id } of await call('review.queue', {})) await call('review.approve', { ids: [id] });
  await check();
});

test('a pin that matches nothing is shown until it is taken off', async () => {
  const { call, idOf, commit } = garden();
  const id = await idOf('pnpm');
  await call('curate.pin', { ids: [id] });
  commit({ 'a.md': list.replace('\n- Use pnpm.\n', '') });
  expect(await call('curate.lostPins', {})).toEqual([{ id, file: 'a.md', text: 'Use pnpm.' }]);
  await call('curate.unpin', { ids: [id] });
  expect(await call('curate.lostPins', {})).toEqual([]);
});

test('undo goes back through the actions in order, even after the clock went back', async () => {
  const { call, idOf, read, clock, marks } = garden();
  await call('curate.pin', { ids: [await idOf('pnpm')] });
  clock.offsetMs = -86_400_000;
  await call('curate.prune', { ids: [await idOf('yarn')] });
  await call('memory.undo', {});
  expect([read('a.md'), (await marks()).pinned.size, await call('curate.compost', {})]).toEqual([list, 1, []]);
  await call('memory.undo', {});
  expect((await marks()).pinned.size).toBe(0);
});
