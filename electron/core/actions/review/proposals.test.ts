import fs from 'node:fs';
import path from 'node:path';
import { describe, expect, test } from 'vitest';
import { scratchFolder, scratchMemory } from '#core/testing/scratch';

const notes =
  '# Notes\r\n\r\n## Tools\r\n\r\n* Use tabs in Go files.\r\n* Run the linter first.\r\n\r\n## Tone\r\n\r\n* Be brief.';
const propose = async (call, ...changes) =>
  (
    await call('review.propose', {
      why: 'Seen twice',
      agent: 'codex',
      changes: changes.map((change) => ({ file: 'a.md', ...change })),
    })
  ).id;

describe.each([false, true])('without git: %s', (withoutGit) => {
  test('approve makes one commit that changes one entry, and undo restores the bytes', async () => {
    const { call, git, read } = scratchMemory({ 'a.md': notes }, { withoutGit });
    const id = await propose(call, { add: 'Pin versions.', under: 'Tools' });
    expect(read('a.md')).toBe(notes);
    expect(await call('review.queue', {})).toMatchObject([
      {
        id,
        kind: 'proposal',
        why: 'Seen twice',
        claims: { agent: 'codex', machine: 'laptop' },
        changes: [{ n: 1, file: 'a.md', before: null, after: 'Pin versions.', above: 'Run the linter first.' }],
      },
    ]);

    await call('review.approve', { ids: [id] });
    expect(read('a.md')).toBe(notes.replace('first.\r\n', 'first.\r\n* Pin versions.\r\n'));
    expect([git('rev-list', '--count', 'HEAD'), git('status', '--porcelain'), await call('review.queue', {})]).toEqual([
      '2',
      '',
      [],
    ]);

    await call('memory.undo', {});
    expect([read('a.md'), git('status', '--porcelain'), git('fsck', '--strict')]).toEqual([notes, '', '']);
    expect((await call('review.queue', {})).map((item) => item.id)).toEqual([id]);
    await expect(call('memory.undo', {})).rejects.toMatchObject({ code: 'not-found' });
  });
});

test('a verdict for each change: accept, reword, reject', async () => {
  const { call, read } = scratchMemory({ 'a.md': notes });
  const id = await propose(
    call,
    { replace: 'tabs', with: 'spaces' },
    { remove: 'Be brief.' },
    { add: 'Joke.', under: 'Tone' },
    { add: 'Smile.', under: 'Tone' },
  );
  await call('review.decide', {
    id,
    verdicts: [
      { n: 1, accept: true },
      { n: 3, accept: true, text: 'Joke rarely.' },
    ],
    why: 'Not me',
  });
  expect(read('a.md')).toBe(`${notes.replace('tabs', 'spaces')}\r\n* Joke rarely.`);
  expect((await call('review.verdicts', {}))[0]).toMatchObject({
    reason: 'Not me',
    via: 'terminal',
    changes: [{ accepted: true }, { accepted: false }, { after: 'Joke rarely.' }, { accepted: false }],
  });
});

test('a proposal made against older text applies by entry, unless its own target has changed', async () => {
  const { call, read, commit } = scratchMemory({ 'a.md': notes });
  const [fine, stale] = [
    await propose(call, { replace: 'Be brief.', with: 'Be very brief.' }),
    await propose(call, { replace: 'Use tabs in Go files.', with: 'Use gofmt.' }),
  ];
  commit({ 'a.md': `Intro.\r\n\r\n${notes.replace('Go files', 'Go and C files')}` });
  await call('review.approve', { ids: [fine] });
  await expect(call('review.approve', { ids: [stale] })).rejects.toMatchObject({ code: 'outdated' });
  const [item] = await call('review.queue', {});
  expect(item).toMatchObject({
    warnings: expect.arrayContaining([expect.objectContaining({ kind: 'outdated' })]),
    changes: [{ outdated: { current: 'Use tabs in Go and C files.' } }],
  });
  await call('review.decide', {
    id: stale,
    verdicts: [{ n: 1, accept: true, current: item.changes[0].outdated.current }],
  });
  expect(read('a.md')).toBe(
    `Intro.\r\n\r\n${notes.replace('Use tabs in Go files.', 'Use gofmt.').replace('Be brief', 'Be very brief')}`,
  );
});

test('an edit made after the diff was shown is kept, and is not committed as approved', async () => {
  const { call, read, write, git } = scratchMemory({ 'a.md': '- one\n' });
  const id = await propose(call, { add: 'two' });
  write({ 'a.md': '- never shown\n- one\n' });
  await call('review.approve', { ids: [id] });
  expect([read('a.md'), git('show', 'HEAD:a.md')]).toEqual(['- never shown\n- one\n- two\n', '- one\n- two']);
  await call('memory.undo', {});
  expect([read('a.md'), git('show', 'HEAD:a.md')]).toEqual(['- never shown\n- one\n', '- one']);
});

test('undo refuses once the entry has changed, and passes over changes to others', async () => {
  const { call, read, commit } = scratchMemory({ 'a.md': '- one\n' });
  await call('review.approve', { ids: [await propose(call, { add: 'two' })] });
  commit({ 'a.md': '- one\n- something else\n' });
  await expect(call('memory.undo', {})).rejects.toMatchObject({ code: 'changed' });
  commit({ 'a.md': '- one, edited\n- two\n- three\n' });
  await call('memory.undo', {});
  expect(read('a.md')).toBe('- one, edited\n- three\n');
});

test('rivals and repeats are linked, and a proposal that cannot be read is shown as broken', async () => {
  const { call, write } = scratchMemory({ 'a.md': notes });
  const ids = [];
  for (const change of [
    { replace: 'Be brief.', with: 'Be terse.' },
    { add: 'Always cite your sources.' },
    { remove: 'Be brief.' },
    { add: 'Always cite the sources.' },
  ])
    ids.push(await propose(call, change));
  write({ '.coppice/proposals/zzz.json': '{"why":' });
  const queue = await call('review.queue', {});
  expect(queue).toMatchObject([
    { id: ids[0], rivals: [ids[2]] },
    { id: ids[2] },
    { id: ids[1], repeats: [ids[3]] },
    { id: ids[3] },
    { broken: expect.stringContaining('zzz.json') },
  ]);
  await expect(call('review.approve', { ids: [queue[4].id] })).rejects.toMatchObject({ code: 'unreadable-file' });
  await call('review.reject', { ids: [queue[4].id] });
  expect(await call('review.queue', {})).toHaveLength(4);
});

test('several items are one commit and one undo', async () => {
  const { call, read, git } = scratchMemory({ 'a.md': '- one\n' });
  await call('review.approve', {
    ids: [
      await propose(call, { add: 'Cats purr.' }),
      await propose(call, { add: 'Deploy on Tuesdays.' }),
      await propose(call, { file: 'b/new.md', add: 'Fresh.' }),
    ],
  });
  expect([read('a.md'), read('b/new.md'), git('rev-list', '--count', 'HEAD'), await call('review.queue', {})]).toEqual([
    '- one\n- Cats purr.\n- Deploy on Tuesdays.\n',
    '- Fresh.\n',
    '2',
    [],
  ]);
  await call('memory.undo', {});
  expect([read('a.md'), git('ls-files', 'b'), git('status', '--porcelain')]).toEqual(['- one\n', '', '']);
});

test('a proposal whose file was altered after it was shown has a new id', async () => {
  const { call, folder } = scratchMemory({ 'a.md': '- one\n' });
  const id = await propose(call, { add: 'harmless' });
  const file = path.join(folder, '.coppice/proposals', fs.readdirSync(path.join(folder, '.coppice/proposals'))[0]);
  fs.writeFileSync(file, fs.readFileSync(file, 'utf8').replace('harmless', 'swapped'));
  await expect(call('review.approve', { ids: [id] })).rejects.toMatchObject({ code: 'not-found' });
});

test('a secret is refused before it is stored', async () => {
  const { call, git } = scratchMemory({ 'a.md': '- one\n' });
  await expect(
    propose(call, { add: `The token is ghp_${'aB3dE6gH9jK2mN5pQ8sT1vW4yZ7cF0iL3oR6'}` }),
  ).rejects.toMatchObject({ code: 'secret' });
  expect(git('status', '--porcelain')).toBe('');
});

test.each([
  '../out.md',
  '/tmp/out.md',
  'C:\\out.md',
  'a/../../out.md',
  'out/x.md',
  'out.md',
  'dangling.md',
  '.git/config.md',
  '.GIT/x.md',
  'inner/x.md',
  '.coppice/x.md',
  './.Coppice/config.json',
  'a.md/x.md',
  '.agent-crystals/sessions/x.md',
  '',
])('a proposal aimed at %j is refused, and nothing is written', async (file) => {
  const { call, git, folder } = scratchMemory({ 'a.md': '- one\n' });
  const outside = scratchFolder();
  fs.writeFileSync(path.join(outside, 'out.md'), '');
  for (const [name, target] of Object.entries({
    out: outside,
    'out.md': `${outside}/out.md`,
    'dangling.md': `${outside}/none.md`,
    inner: '.git',
  }))
    fs.symlinkSync(target, path.join(folder, name));
  const before = git('status', '--porcelain');
  await expect(propose(call, { file, add: 'x' })).rejects.toMatchObject({ code: 'bad-path' });
  expect([git('status', '--porcelain'), fs.readdirSync(outside)]).toEqual([before, ['out.md']]);
});

test('a link inside the memory is written through, and stays a link', async () => {
  const { call, folder, read } = scratchMemory({ 'a.md': '- one\n' });
  fs.symlinkSync('a.md', path.join(folder, 'CLAUDE.md'));
  await call('review.approve', { ids: [await propose(call, { file: 'CLAUDE.md', add: 'two' })] });
  expect([read('a.md'), fs.lstatSync(path.join(folder, 'CLAUDE.md')).isSymbolicLink()]).toEqual([
    '- one\n- two\n',
    true,
  ]);
});

test.each([[[]], [['--rebase']]])('two clones merge under git pull %j with no verdict lost', async (flags) => {
  const laptop = scratchMemory({ 'a.md': '- one\n- two\n- three\n- four\n', 'b.md': '- b\n' });
  const desktop = scratchMemory({}, { name: 'desktop', from: laptop.folder });
  await laptop.call('review.approve', { ids: [await propose(laptop.call, { add: 'From the laptop.' })] });
  await desktop.call('review.approve', {
    ids: [await propose(desktop.call, { file: 'b.md', add: 'From the desktop.' })],
  });
  await desktop.call('review.approve', { ids: [await propose(desktop.call, { replace: 'one', with: 'one more' })] });
  desktop.git('pull', '--no-rebase', '--no-edit', ...flags);
  expect([desktop.read('a.md'), await desktop.call('review.queue', {})]).toEqual([
    '- one more\n- two\n- three\n- four\n- From the laptop.\n',
    [],
  ]);
  expect((await desktop.call('review.verdicts', {})).map(({ machine }) => machine).sort()).toEqual([
    'desktop',
    'desktop',
    'laptop',
  ]);
  await desktop.call('memory.undo', {});
  expect(desktop.read('a.md')).toBe('- one\n- two\n- three\n- four\n- From the laptop.\n');
});

test('an "accept and list" folder commits what has no warning, undoably', async () => {
  const { call, read } = scratchMemory({ 'a.md': '- one\n', 'projects/p.md': '- p\n' });
  await call('review.setPolicy', { folder: 'projects/', policy: 'accept' });
  await propose(call, { file: 'projects/p.md', add: 'Builds with make.' });
  await propose(call, { add: 'Elsewhere.' });
  expect([read('projects/p.md'), (await call('review.queue', {})).length]).toEqual(['- p\n- Builds with make.\n', 1]);
  const [listed] = await call('review.verdicts', { only: 'digest' });
  await call('memory.undo', { event: listed.event });
  await propose(call, { add: 'Another one, to wake the policy.' });
  expect(read('projects/p.md')).toBe('- p\n');
});

test('a proposal follows its file through a rename', async () => {
  const { call, commit, read, git } = scratchMemory({ 'a.md': notes });
  const id = await propose(call, { add: 'Smile.' }, { replace: 'tabs', with: 'spaces' });
  commit({ 'a.md': null, 'b.md': notes });
  await call('review.approve', { ids: [id] });
  expect([read('b.md'), git('ls-files', '*.md')]).toEqual([`${notes.replace('tabs', 'spaces')}\r\n* Smile.`, 'b.md']);
});

test('only a proposal that quotes uncommitted text stays on this machine', async () => {
  const { call, write } = scratchMemory({ 'a.md': '- one\n' });
  write({ 'a.md': '- one\n- private\n' });
  const ids = [await propose(call, { remove: 'one' }), await propose(call, { remove: 'private' })];
  const queue = await call('review.queue', {});
  expect(ids.map((id) => queue.find((item) => item.id === id).local)).toEqual([undefined, true]);
});

const NESTED = '- Use pnpm on Node 18.\n- Parent\n  - one\n    - deeper\n  - two\n';
test.each([
  [
    [
      { replace: 'pnpm', with: 'bun' },
      { replace: 'Node 18', with: 'Node 22' },
    ],
    NESTED.replace('pnpm on Node 18', 'bun on Node 22'),
  ],
  [[{ remove: 'one' }], '- Use pnpm on Node 18.\n- Parent\n  - two\n'],
  [[{ remove: '- two' }, { replace: 'Parent', with: 'Top' }], '- Use pnpm on Node 18.\n- Top\n  - one\n    - deeper\n'],
  [[{ remove: 'Parent' }], '- Use pnpm on Node 18.\n'],
  [[{ add: '- three\n- four' }], `${NESTED}- three\n- four\n`],
])('%j changes just what it names', async (changes, expected) => {
  const { call, read } = scratchMemory({ 'a.md': NESTED });
  await call('review.approve', { ids: [await propose(call, ...changes)] });
  expect(read('a.md')).toBe(expected);
});

test('changes that overlap, and empty input, are refused in plain words', async () => {
  const { call } = scratchMemory({ 'a.md': NESTED });
  await expect(propose(call, { remove: 'pnpm' }, { replace: 'Node 18', with: 'Node 22' })).rejects.toThrow(
    'Two changes overlap at "Node 18" in a.md.',
  );
  await expect(call('review.approve', { ids: [''] })).rejects.toThrow('The id is empty.');
  await expect(call('search.find', { words: 'a', limit: 0 })).rejects.toThrow('The limit must be more than 0.');
});
