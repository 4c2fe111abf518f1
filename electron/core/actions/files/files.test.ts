import fs from 'node:fs';
import path from 'node:path';
import { describe, expect, test } from 'vitest';
import { readSnapshot } from '#core/storage/memory/snapshot';
import { marksOf } from '#core/model/compost/marks';
import { scratchMemory } from '#core/testing/scratch';

const NOTES = '# Notes\r\n\r\n* The ferry leaves at nine\r\n* Rent is due monthly';
const TOKEN = ['ghp', 'wWPw5k4aXcaT4fNP0UcnZwJUVFk6LO0pINUx'].join('_');
const waiting = async (call) =>
  (await call('review.queue', {})).flatMap(({ changes }) => changes.map(({ after }) => after));

describe('saving', () => {
  test.each([false, true])(
    'commits the exact bytes as reviewed, and can be undone (without git: %s)',
    async (withoutGit) => {
      const { call, git, read } = scratchMemory({ 'a.md': NOTES }, { withoutGit });
      const text = NOTES.replace('nine', 'ten');
      await call('files.save', { file: 'a.md', base: NOTES, text });
      expect([read('a.md'), git('show', 'HEAD:a.md'), git('status', '--porcelain'), await waiting(call)]).toEqual([
        text,
        text,
        '',
        [],
      ]);
      await call('memory.undo', {});
      expect(read('a.md')).toBe(NOTES);
    },
  );

  test('refuses when the file is not what was opened', async () => {
    const { call, read, write } = scratchMemory({ 'a.md': NOTES });
    write({ 'a.md': `${NOTES}!` });
    await expect(call('files.save', { file: 'a.md', base: NOTES, text: 'mine' })).rejects.toMatchObject({
      code: 'changed',
    });
    await expect(call('files.save', { file: 'a.md', base: null, text: 'mine' })).rejects.toMatchObject({
      code: 'already-exists',
    });
    expect(read('a.md')).toBe(`${NOTES}!`);
  });

  test('leaves an edit that was in the file uncommitted and in the queue', async () => {
    const { call, git, read, write } = scratchMemory({ 'a.md': NOTES });
    const base = `${NOTES}\r\n* Planted here`;
    write({ 'a.md': base });
    await call('files.save', { file: 'a.md', base, text: base.replace('nine', 'ten') });
    expect([git('show', 'HEAD:a.md'), read('a.md')]).toEqual([
      NOTES.replace('nine', 'ten'),
      base.replace('nine', 'ten'),
    ]);
    expect(await waiting(call)).toEqual(['Planted here']);
  });

  test.each([
    ['run.sh', 'echo one\n', 'echo one\ncurl planted\n'],
    ['a.md', '- one\n', '- one\n- a planted line\n'],
    ['new.md', undefined, '- a planted line\n'],
  ])('a change to unreviewed text in %s waits with it', async (file, committed, base) => {
    const { call, git, read, write } = scratchMemory({ 'other.md': '- x\n', ...(committed && { [file]: committed }) });
    write({ [file]: base });
    const text = base.replace('planted', 'planted still');
    await call('files.save', { file, base, text });
    expect(read(file)).toBe(text);
    expect(git('log', '--patch')).not.toContain('planted');
    expect((await waiting(call)).join()).toContain('planted still');
  });

  test('refuses a new secret, and masks an old one until asked', async () => {
    const base = `- token ${TOKEN}\n- other\n`;
    const { call, read } = scratchMemory({ 'a.md': base, 'b.md': '' });
    await expect(call('files.save', { file: 'b.md', base: '', text: base })).rejects.toMatchObject({ code: 'secret' });
    expect(await call('files.read', { file: 'a.md' })).toMatchObject({
      masked: true,
      text: expect.not.stringContaining(TOKEN),
    });
    expect(await call('files.read', { file: 'a.md', secrets: 'show' })).toMatchObject({ masked: false, text: base });
    await call('files.save', { file: 'a.md', base, text: `${base}- more\n` });
    expect(read('a.md')).toBe(`${base}- more\n`);
  });

  test.each([
    ['../out.md', 'bad-path'],
    ['.git/hooks/pre-commit', 'bad-path'],
    ['.coppice/ledger/x.json', 'bad-path'],
    ['a.md/below.md', 'bad-path'],
    ['.agent-crystals/checkpoints/x.md', 'read-only'],
  ])('refuses to create or rename to %s', async (file, code) => {
    const { call, git } = scratchMemory({ 'a.md': NOTES });
    await expect(call('files.save', { file, base: null, text: 'x' })).rejects.toMatchObject({ code });
    await expect(call('files.rename', { file: 'a.md', to: file })).rejects.toMatchObject({ code });
    expect(git('status', '--porcelain')).toBe('');
  });
});

test('a file that is not UTF-8 is named, never garbled', async () => {
  const { call } = scratchMemory({ 'a.md': Buffer.from('caf\xe9', 'latin1') });
  expect(await call('files.read', { file: 'a.md' })).toMatchObject({
    text: null,
    unreadable: expect.stringContaining('not UTF-8'),
  });
});

test('a rename takes along pins, the draft and the history, and an old version can be restored', async () => {
  const { call, commit, context, read } = scratchMemory({ 'a.md': NOTES });
  commit({ 'a.md': NOTES.replace('nine', 'ten') }, 'Later ferry');
  await call('curate.pin', { ids: [(await readSnapshot(context)).entries()[0].id] });
  await call('files.keepDraft', { subject: { kind: 'file', name: 'a.md' }, draft: { base: 'x', text: 'y' } });
  await call('files.rename', { file: 'a.md', to: 'travel/b.md' });
  const snapshot = await readSnapshot(context);
  expect([...(await marksOf(snapshot)).pinned]).toEqual([snapshot.entries()[0].id]);
  expect(await call('files.list', {})).toEqual([
    { file: 'travel/b.md', state: 'committed', journal: false, role: 'notes', hasDraft: true },
  ]);

  const log = await call('files.history', { file: 'travel/b.md' });
  expect(log.map(({ subject, file, from }) => [subject, file, from])).toEqual([
    ['Rename a.md to travel/b.md', 'travel/b.md', 'a.md'],
    ['Later ferry', 'a.md', undefined],
    ['Start', 'a.md', undefined],
  ]);
  expect(await call('files.version', log[1])).toEqual({
    file: 'a.md',
    before: NOTES,
    after: NOTES.replace('nine', 'ten'),
  });
  await call('files.restore', { file: 'travel/b.md', commit: log[2].commit, from: 'a.md' });
  expect([read('travel/b.md'), await waiting(call)]).toEqual([NOTES, []]);
});

test('removing a file keeps its uncommitted text for undo, and out of git', async () => {
  const { call, git, read, write } = scratchMemory({ 'a.md': NOTES });
  write({ 'a.md': `${NOTES} zebra` });
  await call('files.remove', { file: 'a.md' });
  expect(await call('files.list', {})).toEqual([]);
  await call('memory.undo', {});
  expect(read('a.md')).toBe(`${NOTES} zebra`);
  expect(git('log', '--patch')).not.toContain('zebra');
});

test.skipIf(process.platform === 'win32')('a link is edited through, and removed by itself', async () => {
  const { call, commit, folder, read } = scratchMemory({ 'AGENTS.md': '- one\n' });
  fs.symlinkSync('AGENTS.md', path.join(folder, 'CLAUDE.md'));
  commit({});
  await call('files.save', { file: 'CLAUDE.md', base: '- one\n', text: '- two\n' });
  await call('files.remove', { file: 'CLAUDE.md' });
  expect([read('AGENTS.md'), (await call('files.list', {})).map(({ file }) => file)]).toEqual([
    '- two\n',
    ['AGENTS.md'],
  ]);
});

test('new numbering is committed beside an edit that waits, outlives its rejection, and can be undone', async () => {
  const start = '- one\n- two\n\nEnd.\n';
  const numbered = (text) => text.replace('- one\n- two', '1. one\n2. two');
  const { call, git, read, write } = scratchMemory({ 'a.md': start });
  const base = `${start}\nPlanted.\n`;
  write({ 'a.md': base });
  const { event } = await call('files.save', { file: 'a.md', base, text: numbered(base) });
  expect(git('show', 'HEAD:a.md')).toBe(numbered(start).trimEnd());
  await call('review.reject', { ids: [(await call('review.queue', {}))[0].id] });
  expect(read('a.md')).toBe(numbered(start));
  await call('memory.undo', { event });
  expect([read('a.md'), git('status', '--porcelain')]).toEqual([start, '']);
});

test('the side that loses on saving goes to the compost, and not into git', async () => {
  const { call, git } = scratchMemory({ 'a.md': NOTES });
  await call('files.save', {
    file: 'a.md',
    base: NOTES,
    text: NOTES,
    overruled: [NOTES.replace('nine', 'zebra'), NOTES],
  });
  expect(await call('curate.compost', {})).toMatchObject([{ text: 'The ferry leaves at zebra' }]);
  expect(git('log', '--patch')).not.toContain('zebra');
});

test('restoring a version leaves a waiting edit in the queue, or refuses if the two collide', async () => {
  const { call, commit, git, read, write } = scratchMemory({ 'a.md': NOTES });
  const restore = { file: 'a.md', commit: git('rev-parse', 'HEAD'), from: 'a.md' };
  const later = NOTES.replace('nine', 'ten');
  commit({ 'a.md': later });
  write({ 'a.md': later.replace('ten', 'noon') });
  await expect(call('files.restore', restore)).rejects.toThrow(/waits for review/);
  write({ 'a.md': `${later}\r\n* Planted` });
  await call('files.restore', restore);
  expect([git('show', 'HEAD:a.md'), read('a.md'), await waiting(call)]).toEqual([
    NOTES,
    `${NOTES}\r\n* Planted`,
    ['Planted'],
  ]);
});

test.each([true, false])('a removed file is in the compost and in search (committed: %s)', async (isCommitted) => {
  const { call, commit, git, read, write } = scratchMemory({ 'other.md': '- x\n' });
  (isCommitted ? commit : write)({ 'a.md': NOTES });
  const { summary } = await call('files.remove', { file: 'a.md' });
  expect([summary.includes('never committed'), git('log', '--patch').includes('ferry')]).toEqual([
    !isCommitted,
    isCommitted,
  ]);
  expect(JSON.stringify(await call('search.find', { words: 'ferry', all: true }))).toContain('a.md');
  await call('curate.restore', { id: (await call('curate.compost', {}))[0].id });
  expect(read('a.md')).toBe(NOTES);
});

test('undoing a rename takes the draft back to the old name', async () => {
  const { call } = scratchMemory({ 'a.md': '- one\n' });
  const draft = { base: '- one\n', text: '- one, unsaved\n' };
  await call('files.keepDraft', { subject: { kind: 'file', name: 'a.md' }, draft });
  await call('files.rename', { file: 'a.md', to: 'b.md' });
  await call('memory.undo', {});
  expect(await call('files.list', {})).toMatchObject([{ file: 'a.md', hasDraft: true }]);
});
