import fs from 'node:fs';
import path from 'node:path';
import { describe, expect, test } from 'vitest';
import { scratchMemory } from '#core/testing/scratch';

const list = '# List\n\n- Use tabs in Go files.\n- Be brief.\n';
const summary = async (call) =>
  (await call('review.queue', {})).map(({ kind, changes }) => [
    kind,
    ...changes.map(({ before, after }) => [before, after]),
  ]);
const firstId = async (call) => (await call('review.queue', {}))[0].id;

async function begun(options?) {
  const memory = scratchMemory({ 'a.md': list, 'start.md': '' }, options);
  await memory.call('curate.remember', { text: 'Review starts here.', file: 'start.md' });
  return memory;
}

describe('an edit in place', () => {
  test('is approved by committing it, and comes back as an edit after undo', async () => {
    const { call, write, git, read } = scratchMemory({ 'a.md': list });
    write({ 'a.md': `${list}- New.\n` });
    await call('review.approve', { ids: [await firstId(call)] });
    expect([git('status', '--porcelain'), await summary(call)]).toEqual(['', []]);
    await call('memory.undo', {});
    expect([read('a.md'), await summary(call)]).toEqual([`${list}- New.\n`, [['edit', [null, 'New.']]]]);
  });

  test('can be rejected and brought back, though git never holds its text', async () => {
    const { call, write, git, read } = scratchMemory({ 'a.md': list });
    const edited = `${list.replace('Be brief.', 'Be brief, zebra.')}- Another zebra.\n`;
    write({ 'a.md': edited, 'new.md': '- A third zebra.\n' });
    await call('review.reject', { ids: (await call('review.queue', {})).map(({ id }) => id), why: 'No' });
    expect([read('a.md'), git('status', '--porcelain')]).toEqual([list, '']);
    expect(git('cat-file', '--batch-all-objects', '--batch')).not.toContain('zebra');
    expect((await call('curate.compost', {})).map(({ text }) => text).sort()).toEqual([
      'A third zebra.',
      'Another zebra.',
      'Be brief, zebra.',
    ]);
    await call('memory.undo', {});
    expect([read('a.md'), read('new.md')]).toEqual([edited, '- A third zebra.\n']);
  });

  test('that goes on after it was shown cannot be approved under the old id', async () => {
    const { call, write, read } = scratchMemory({ 'a.md': list });
    write({ 'a.md': `${list}- Shown.\n` });
    const id = await firstId(call);
    write({ 'a.md': `${list}- Shown.\n- Unseen.\n` });
    await expect(call('review.approve', { ids: [id] })).rejects.toMatchObject({ code: 'not-found' });
    expect(read('a.md')).toContain('Unseen.');
  });

  test('can be accepted in part, also when it was staged', async () => {
    const { call, write, read, git } = scratchMemory({ 'a.md': list });
    write({ 'a.md': '# List\n\n- Be brief.\n- Yes.\n- No.\n' });
    git('add', '.');
    await call('review.decide', { id: await firstId(call), verdicts: [{ n: 2, accept: true }] });
    expect([read('a.md'), git('status', '--porcelain')]).toEqual([`${list}- Yes.\n`, '']);
  });

  test('may be a rename, a deletion, a binary, a mode or a whole skill, and each can be rejected', async () => {
    const { call, write, git, folder } = scratchMemory({
      'a.md': list,
      'gone.md': '- Gone.\n',
      'run.sh': 'echo\n',
      '.gitignore': 'tmp/\n',
    });
    write({
      'a.md': null,
      'b.md': `${list}- More.\n`,
      'gone.md': null,
      'x.png': Buffer.from([0, 1, 255]),
      'skills/s/SKILL.md': '# S\n',
      'skills/s/go.py': 'print()\n',
      'tmp/x.md': '- Ignored.\n',
      'memory/2026-03-04.md': '- A diary.\n',
    });
    fs.chmodSync(path.join(folder, 'run.sh'), 0o755);
    const queue = await call('review.queue', {});
    expect(queue.map(({ title, changes }) => [title, ...changes.map(({ kind }) => kind)])).toEqual([
      ['a.md was renamed', 'rename', 'item'],
      ['gone.md was deleted', 'file'],
      ['run.sh was edited', 'opaque'],
      ['The skill s was added', 'file', 'file'],
      ['x.png was added', 'opaque'],
    ]);
    const before = git('status', '--porcelain');
    await call('review.reject', { ids: queue.map(({ id }) => id) });
    expect(git('status', '--porcelain')).toBe('?? memory/');
    await call('memory.undo', {});
    expect(git('status', '--porcelain')).toBe(before);
  });
});

describe.each([false, true])('an outside commit, without git: %s', (withoutGit) => {
  test('waits only if it came after review began, and a verdict outlives an amend', async () => {
    const { call, commit, git, write } = await begun({ withoutGit });
    expect(await summary(call)).toEqual([]);
    commit({ 'a.md': `${list}- Slipped in.\n` }, 'Tidy');
    expect(await call('review.queue', {})).toMatchObject([
      { kind: 'commit', title: 'Tidy', observed: { author: 'Test Person' } },
    ]);
    await call('review.approve', { ids: [await firstId(call)] });
    expect(await summary(call)).toEqual([]);
    git('reset', '--soft', 'HEAD~2');
    write({ 'a.md': `${list}- Slipped in.\n- And more.\n` });
    git('commit', '-qam', 'Squashed');
    expect(await summary(call)).toEqual([['commit', [null, 'And more.']]]);
  });

  test('is taken out by a new commit, round later changes', async () => {
    const { call, commit, read, git } = await begun({ withoutGit });
    commit({ 'a.md': '# List\n\n- Be brief.\n- Bad.\n' });
    commit({ 'a.md': '# List\n\n- Be brief.\n- Bad.\n- Good.\n' });
    await call('review.reject', { ids: [await firstId(call)] });
    expect([read('a.md'), git('status', '--porcelain'), await summary(call)]).toEqual([
      `${list}- Good.\n`,
      '',
      [['commit', [null, 'Good.']]],
    ]);
  });

  test('cannot ride on a verdict: not by amending it, not by repeating it, not in a merge', async () => {
    const { call, commit, git, write, read } = await begun({ withoutGit });
    const { id } = await call('curate.remember', { text: 'Mine.', file: 'a.md' });
    write({ 'a.md': `${read('a.md')}- Amended.\n` });
    git('commit', '-qa', '--amend', '--no-edit');
    await call('curate.prune', { ids: [id] });
    git('branch', 'side');
    commit({ 'a.md': `${read('a.md')}- Mine.\n` });
    git('switch', '-q', 'side');
    await call('curate.remember', { text: 'On the side.', file: 'start.md' });
    git('switch', '-q', 'main');
    git('merge', '--no-commit', 'side');
    write({ 'start.md': `${read('start.md')}- In the merge.\n` });
    git('commit', '-qam', 'Merge');
    expect(await summary(call)).toEqual(['Amended.', 'Mine.', 'In the merge.'].map((text) => ['commit', [null, text]]));
  });
});

test("a second machine's begin accepts nothing more", async () => {
  const laptop = scratchMemory({ 'a.md': list, 'b.md': '' });
  const desktop = scratchMemory({}, { name: 'desktop', from: laptop.folder });
  await laptop.call('curate.remember', { text: 'First.', file: 'b.md' });
  desktop.commit({ 'a.md': `${list}- Before its own begin.\n` });
  await desktop.call('curate.remember', { text: 'Second.', file: 'c.md' });
  desktop.git('pull', '--rebase');
  expect(await summary(desktop.call)).toEqual([['commit', [null, 'Before its own begin.']]]);
});

test('conflict markers are warned of, and cannot be approved', async () => {
  const { call, write } = scratchMemory({ 'a.md': list });
  write({ 'a.md': `${list}<<<<<<< HEAD\n- Mine.\n=======\n- Theirs.\n>>>>>>> other\n` });
  const [{ id, warnings }] = await call('review.queue', {});
  expect(warnings).toContainEqual(expect.objectContaining({ message: expect.stringContaining('conflict markers') }));
  await expect(call('review.approve', { ids: [id] })).rejects.toMatchObject({ code: 'conflict' });
});

test('an ignore file cannot hide itself', async () => {
  const { call, write } = scratchMemory({ 'a.md': list });
  write({ 'skills/x/.gitignore': '*\n', 'skills/x/SKILL.md': '# Planted\n' });
  expect(await summary(call)).toEqual([['edit', [null, '*\n']]]);
});

test('accepting only the removal half of a move sends the entry to the compost', async () => {
  const { call, write } = scratchMemory({ 'a.md': `${list}- Third.\n` });
  write({ 'a.md': '# List\n\n- Be brief.\n- Third.\n- Use tabs in Go files.\n' });
  await call('review.decide', { id: await firstId(call), verdicts: [{ n: 1, accept: true }] });
  expect((await call('curate.compost', {})).map(({ text }) => text)).toEqual(['Use tabs in Go files.']);
});

test('a commit whose text has gone can be rejected, but not while the change that replaced it waits', async () => {
  const { call, commit, read } = await begun();
  commit({ 'a.md': `${list}- Lives in Faro.\n` });
  commit({ 'a.md': `${list}- Lives in Porto.\n` });
  const [first, second] = await call('review.queue', {});
  await expect(call('review.reject', { ids: [first.id] })).rejects.toMatchObject({ code: 'changed' });
  await call('review.approve', { ids: [second.id] });
  await call('review.reject', { ids: [first.id] });
  expect([read('a.md'), await summary(call)]).toEqual([`${list}- Lives in Porto.\n`, []]);
});

test('a file that git ignores cannot be proposed to or added to', async () => {
  const { call, write } = scratchMemory({ 'a.md': list, '.gitignore': 'private/\n' });
  write({ 'private/a.md': '- Mine alone.\n' });
  await expect(
    call('review.propose', { why: 'x', changes: [{ file: 'private/a.md', add: 'x' }] }),
  ).rejects.toMatchObject({ code: 'bad-path' });
  await expect(call('curate.remember', { text: 'x', file: 'private/b.md' })).rejects.toMatchObject({
    code: 'bad-path',
  });
});

test('rejecting a commit takes its text out of the file that it was renamed to, and of no other', async () => {
  const { call, commit, read } = await begun();
  await call('curate.remember', { text: 'Lives in Faro.', file: 'own.md' });
  commit({ 'a.md': `${list}- Lives in Faro.\n` });
  commit({ 'a.md': null, 'b.md': `${list}- Lives in Faro.\n` });
  await call('review.reject', { ids: [await firstId(call)] });
  expect([read('b.md'), read('own.md')]).toEqual([list, '- Lives in Faro.\n']);
  await call('review.reject', { ids: [await firstId(call)] });
  expect([read('a.md'), await summary(call)]).toEqual([list, []]);
});

test('text that a later commit moved cannot come back by rejecting both', async () => {
  const { call, commit, git } = await begun();
  commit({ 'a.md': `${list}- Lives in Faro.\n` }, 'Add');
  commit({ 'a.md': list, 'start.md': '- Review starts here.\n- Lives in Faro.\n' }, 'Move');
  const [added, moved] = await call('review.queue', {});
  await expect(call('review.reject', { ids: [added.id] })).rejects.toMatchObject({
    hint: expect.stringContaining('Move'),
  });
  await call('review.approve', { ids: [moved.id] });
  await call('review.reject', { ids: [added.id] });
  expect(() => git('grep', 'Faro', 'HEAD', '--', '*.md')).toThrow('git grep');
});

test('undo follows a rename', async () => {
  const { call, commit, read } = await begun();
  const [{ id }] = await call('garden.entries', { file: 'a.md' });
  await call('curate.prune', { ids: [id] });
  commit({ 'b.md': read('a.md'), 'a.md': null });
  await call('memory.undo', {});
  expect(read('b.md')).toBe(list);
});

test('a proposal under a heading that was never committed stays on this machine', async () => {
  const { call, write } = await begun();
  write({ 'a.md': `${list}\n## My diagnosis\n\n- Private.\n` });
  await call('review.propose', { why: 'x', changes: [{ file: 'a.md', add: 'Fine.' }] });
  expect((await call('review.queue', {}))[0]).toMatchObject({ kind: 'proposal', local: true });
});
