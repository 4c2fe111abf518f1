import { describe, expect, test } from 'vitest';
import { scratchMemory } from '#core/testing/scratch';

const RULES =
  '# Rules\n\n## Code\n\n- Name things with whole words.\n- Ask before adding a dependency.\n\n## Safety\n\n- Back up first.\n';
const outline = (plant) => plant.branches.map(({ title, leaves }) => [title, leaves.map(({ text }) => text)]);
const idOf = async (call, opening) =>
  (await call('garden.entries', {})).find(({ text }) => text.startsWith(opening)).id;

function commitOn({ write, git }, day, files) {
  write(files);
  git('add', '--all');
  git('commit', '-m', 'Notes', `--date=${day}T12:00:00`);
}

describe('plants', () => {
  test('are the files, with a branch for each heading, and without the journal', async () => {
    const { call, git } = scratchMemory({
      'AGENTS.md': RULES,
      'projects/site.md': '',
      'memory/2025-01-02.md': '- Met Ines.\n',
      'run.sh': 'ls\n',
    });
    const { fresh } = await call('garden.plants', {});
    expect(fresh.map((plant) => [plant.file, plant.role, outline(plant)])).toEqual([
      [
        'AGENTS.md',
        'loaded',
        [
          ['Code', ['Name things with whole words.', 'Ask before adding a dependency.']],
          ['Safety', ['Back up first.']],
        ],
      ],
      ['projects/site.md', 'notes', []],
    ]);
    expect(git('status', '--porcelain', '--ignored')).toBe('');
  });

  test.each([undefined, '2099-01-01'])(
    'of a folded role come without entries, but for one file (day %s)',
    async (day) => {
      const { call } = scratchMemory({
        'AGENTS.md': RULES,
        'skills/brew/SKILL.md': '- Warm the pot.\n',
        'skills/bake/SKILL.md': '- Sift the flour.\n',
      });
      const wanted = { day, folded: ['skill' as const], except: 'skills/bake/SKILL.md' };
      const { stamps, fresh } = await call('garden.plants', wanted);
      expect(fresh.map(({ file, folded, branches }) => [file, folded, branches.length])).toEqual([
        ['AGENTS.md', undefined, 2],
        ['skills/bake/SKILL.md', undefined, 1],
        ['skills/brew/SKILL.md', true, 0],
      ]);
      expect((await call('garden.vitals', wanted)).stamps).toHaveLength(2);
      expect((await call('garden.plants', { day, known: [...stamps] })).fresh.map(outline)).toEqual([
        [['', ['Warm the pot.']]],
      ]);
    },
  );

  test.each(['garden.plants', 'garden.vitals'])('%s sends only the file that changed', async (method) => {
    const { call, commit } = scratchMemory({
      'AGENTS.md': RULES,
      'a.md': '- Tea at four.\n',
      'b.md': '- Swim at seven.\n',
    });
    const { stamps: known } = await call(method, {});
    commit({ 'a.md': '- Tea at four.\n- Cake on Sundays.\n' });
    const { stamps, fresh } = await call(method, { known });
    expect(stamps).toHaveLength(3);
    expect(fresh.map(({ file }) => file)).toEqual(['a.md']);
  });

  test('come whole for the first picture of a small memory, and without their words for a large one', async () => {
    const { call, commit } = scratchMemory({ 'AGENTS.md': RULES, 'skills/brew/SKILL.md': '- Warm the pot.\n' });
    const wanted = { folded: ['skill' as const] };
    expect(await call('garden.firstPlants', wanted)).toEqual(await call('garden.plants', wanted));

    commit({ 'a.md': `- ${'word '.repeat(101_000)}\n- Other.\n` });
    const { bare } = await call('garden.firstPlants', wanted);
    const expected = (await call('garden.plants', wanted)).fresh.map(({ stamp: _stamp, branches, ...plant }) => ({
      ...plant,
      branches: branches.map(({ title, leaves }) => [
        title,
        leaves.map(({ id }) => id).join(' '),
        leaves.map(({ tokens }) => tokens),
      ]),
    }));
    expect(expected).toHaveLength(3);
    expect(bare).toEqual(expected);
  });

  test('carry only the opening of a long entry, which is still found by its end', async () => {
    const { call } = scratchMemory({ 'a.md': `- ${'word '.repeat(26_000)}Zoe\u0308\n- Other.\n` });
    const [long] = (await call('garden.plants', {})).fresh[0].branches[0].leaves;
    expect(long.text).toHaveLength(321);
    expect(await call('garden.find', { words: 'ZOË word' })).toEqual([long.id]);
  });

  test.each([false, true])('can be seen on a past day (without git: %s)', async (withoutGit) => {
    const memory = scratchMemory({}, { withoutGit });
    commitOn(memory, '2024-03-01', { 'a.md': '- Tea at four.\n', 'gone.md': '- Short-lived.\n' });
    commitOn(memory, '2024-06-01', { 'a.md': '- Tea at five.\n', 'gone.md': null });
    const on = async (day) => (await memory.call('garden.plants', { day })).fresh.map(outline).flat(3).filter(Boolean);
    expect(await on('2024-02-29')).toEqual([]);
    expect(await on('2024-03-01')).toEqual(['Tea at four.', 'Short-lived.']);
    expect(await on('2024-06-01')).toEqual(['Tea at five.']);
    expect(await memory.call('garden.activity', {})).toEqual([
      { day: '2024-03-01', commits: 1 },
      { day: '2024-06-01', commits: 1 },
    ]);
    const [{ leaves }] = (await memory.call('garden.vitals', { day: '2024-04-01' })).fresh;
    expect(Object.values(leaves)[0].changed * 60_000).toBe(new Date('2024-03-01T12:00:00Z').getTime());
  });
});

describe('entries', () => {
  const files = {
    'AGENTS.md': RULES,
    'notes/cafe\u0301.md': '- Oat milk.\n',
    'notes-old.md': '- Soya.\n',
    'wide.md': Buffer.from('\ufeff- Hi\n', 'utf16le'),
  };

  test.each(['notes/café.md', './notes/', 'notes'])('are listed for %s', async (file) => {
    expect(await scratchMemory(files).call('garden.entries', { file })).toMatchObject([
      { text: 'Oat milk.', line: 1, flags: [] },
    ]);
  });

  test.each([
    ['missing.md', 'not-found'],
    ['../AGENTS.md', 'bad-path'],
    ['/AGENTS.md', 'bad-path'],
    ['wide.md', 'unreadable-file'],
  ])('are refused for %s', async (file, code) => {
    await expect(scratchMemory(files).call('garden.entries', { file })).rejects.toMatchObject({ code });
  });

  test('are as old as their last change, even one that was taken back', async () => {
    const memory = scratchMemory();
    const updated = async () => (await memory.call('garden.entries', {}))[0].updatedAt.slice(0, 10);
    commitOn(memory, '2024-03-01', { 'a.md': '- Tea is at four in the afternoon.\n' });
    expect(await updated()).toBe('2024-03-01');
    commitOn(memory, '2024-04-01', { 'a.md': '- Tea is at five in the afternoon.\n' });
    commitOn(memory, '2024-05-01', { 'a.md': '- Tea is at four in the afternoon.\n' });
    expect(await updated()).toBe('2024-05-01');
  });

  test('say who proposed them and why', async () => {
    const { call } = scratchMemory({ 'AGENTS.md': RULES });
    const { id } = await call('review.propose', {
      changes: [{ file: 'AGENTS.md', add: 'Use pnpm.' }],
      why: 'Corrected twice.',
      agent: 'codex',
    });
    await call('review.approve', { ids: [id] });
    const { source } = await call('garden.entry', { id: await idOf(call, 'Use pnpm') });
    expect(source).toMatchObject({ agent: 'Codex', machine: 'laptop', proposal: { why: 'Corrected twice.' } });
  });

  test('show all that they replaced, through an edit', async () => {
    const { call } = scratchMemory({ 'AGENTS.md': '- Use npm.\n' });
    const first = await idOf(call, 'Use npm');
    const second = await call('curate.supersede', { ids: [first], with: 'Use yarn.', why: 'Faster' });
    const edited = await call('curate.edit', { id: second.id, text: 'Use yarn 4.' });
    const third = await call('curate.supersede', { ids: [edited.id], with: 'Use pnpm.', why: 'Smaller' });
    expect((await call('garden.entry', { id: third.id })).chain).toMatchObject([
      { text: 'Use yarn 4.', why: 'Smaller' },
      { text: 'Use npm.', why: 'Faster' },
    ]);
    expect(await call('garden.entry', { id: first })).toBeNull();
  });
});

test('the successor offered first is the entry that a flag names', async () => {
  const { call } = scratchMemory({ 'AGENTS.md': '- The service runs on Node 18.\n- The service runs on Node 22.\n' });
  const id = await idOf(call, 'The service runs on Node 18');
  expect((await call('garden.successors', { id, words: '' }))[0].text).toBe('The service runs on Node 22.');
});

test('the relief that the basket promises is what pruning gives', async () => {
  const { call } = scratchMemory({
    'memories/USER.md': 'Likes tea.\n§\nSwims daily.\n§\nReads novels.',
    'a.md': '- Other.\n',
  });
  const ids = [await idOf(call, 'Swims'), await idOf(call, 'Other')];
  expect(await call('garden.relief', { ids: [...ids, 'gone'] })).toMatchObject([
    { file: 'memories/USER.md', used: 41, after: 26 },
  ]);
  await call('curate.prune', { ids });
  expect((await call('memory.status', {})).budgets).toMatchObject([{ used: 26 }]);
});
