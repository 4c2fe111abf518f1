import fs from 'node:fs';
import path from 'node:path';
import { describe, expect, test } from 'vitest';
import { addition } from '#shared/diff/entry-changes';
import { scratchMemory } from '#core/testing/scratch';
import { writeMemory } from './write';

const add = (context, text, file = 'a.md') =>
  writeMemory(context, async (draft) => {
    await draft.apply([addition(file, draft.snapshot.parse(file), text)]);
    await draft.record({ kind: 'remember', summary: text });
    return { summary: text };
  });

describe.each([false, true])('without git: %s', (withoutGit) => {
  test('a write is one commit, and leaves the repository clean', async () => {
    const { context, git, read } = scratchMemory({ 'a.md': '- one\n' }, { withoutGit });
    git('gc', '--quiet');
    await add(context, 'two');
    expect(read('a.md')).toBe('- one\n- two\n');
    expect([git('status', '--porcelain'), git('fsck', '--strict'), git('rev-list', '--count', 'HEAD')]).toEqual([
      '',
      '',
      '2',
    ]);
    expect(git('log', '-1', '--format=%an|%s|%(trailers:only)')).toBe('Test Person|two|Coppice-Machine: laptop');
  });

  test("other people's staged and unstaged work stays as it was, also in the same file", async () => {
    const { context, git, read, write } = scratchMemory({ 'a.md': '- one\n', 'b.md': '- b\n' }, { withoutGit });
    write({ 'a.md': '- staged\n- one\n', 'new.md': '- new\n' });
    git('add', '.');
    write({ 'a.md': '- unstaged\n- staged\n- one\n', 'b.md': '- c\n' });
    await add(context, 'two');
    expect([git('show', 'HEAD:a.md'), git('show', ':a.md'), read('a.md')]).toEqual([
      '- one\n- two',
      '- staged\n- one\n- two',
      '- unstaged\n- staged\n- one\n- two\n',
    ]);
    expect(git('status', '--porcelain')).toBe('MM a.md\n M b.md\nA  new.md');
  });

  test('a new memory is a clean repository with the answers in it', async () => {
    const { call, home, git } = scratchMemory({}, { withoutGit });
    expect(await call('memory.create', { folder: '~/new', answers: { voice: '- Plain words.' } })).toMatchObject({
      state: 'open',
      label: '~/new',
    });
    expect(fs.readFileSync(path.join(home, 'new/personal/my-voice.md'), 'utf8')).toBe('# My voice\n\n- Plain words.\n');
    expect(git('-C', path.join(home, 'new'), 'status', '--porcelain', '--branch')).toBe('## main');
  });
});

test.each([
  ['an index of version 4', (git) => git('update-index', '--index-version', '4')],
  ['a split index', (git) => git('update-index', '--split-index')],
  ['line-end conversion', (git) => git('config', 'core.autocrlf', 'true')],
])('%s is written through git, and is read-only without it', async (_, arrange) => {
  const { context, git } = scratchMemory({ 'a.md': '- one\n' });
  arrange(git);
  await add(context, 'two');
  expect([git('status', '--porcelain'), git('show', 'HEAD:a.md'), git('fsck', '--no-dangling')]).toEqual([
    '',
    '- one\n- two',
    '',
  ]);
  const bare = scratchMemory({ 'a.md': '- one\n' }, { withoutGit: true });
  arrange(bare.git);
  await expect(add(bare.context, 'two')).rejects.toMatchObject({ code: 'needs-git' });
});

test('a clean filter sees what is committed', async () => {
  const { context, git, commit, read } = scratchMemory();
  for (const way of ['clean', 'smudge']) git('config', `filter.rot.${way}`, 'tr a-z n-za-m');
  commit({ '.gitattributes': 'a.md filter=rot\n', 'a.md': '- one\n' });
  await add(context, 'two');
  expect([git('cat-file', 'blob', 'HEAD:a.md'), read('a.md'), git('status', '--porcelain')]).toEqual([
    '- bar\n- gjb',
    '- one\n- two\n',
    '',
  ]);
});

test('a hook that refuses the commit leaves everything as it was', async () => {
  const { context, git, folder } = scratchMemory({ 'a.md': '- one\n' });
  fs.writeFileSync(path.join(folder, '.git/hooks/pre-commit'), '#!/bin/sh\necho not today\nexit 1\n', { mode: 0o755 });
  await expect(add(context, 'two')).rejects.toThrow(/hook.*not today/s);
  expect([git('status', '--porcelain'), git('rev-list', '--count', 'HEAD')]).toEqual(['', '1']);
});
