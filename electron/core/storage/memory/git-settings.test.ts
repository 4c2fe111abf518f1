import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { openRepository } from '#core/storage/git/repository';
import { scratchMemory } from '#core/testing/scratch';

const program = (file, body) => {
  fs.mkdirSync(path.dirname(file), { recursive: true });
  fs.writeFileSync(file, `#!/bin/sh\n${body}\n`, { mode: 0o755 });
};

test.each([
  ['core.autocrlf=yes', ({ git }) => git('config', 'core.autocrlf', 'yes')],
  ['core.autocrlf=1', ({ git }) => git('config', 'core.autocrlf', '1')],
  ['a nested eol rule', ({ commit }) => commit({ 'notes/.gitattributes': '*.md eol=crlf\n' })],
])('with %s a checkout is clean, and git stores line feeds', async (_, arrange) => {
  const memory = scratchMemory({ 'notes/a "b".md': '- one\n' });
  const { call, git, write, read } = memory;
  arrange(memory);
  write({ 'notes/a "b".md': null });
  git('checkout', '--', '.');
  expect(await call('review.queue', {})).toEqual([]);
  await call('curate.remember', { text: 'two', file: 'notes/a "b".md' });
  expect([read('notes/a "b".md'), git('show', 'HEAD:notes/a "b".md')]).toEqual(['- one\r\n- two\r\n', '- one\n- two']);
});

test.each(['this git', 'a git without "git hook"'])('with %s, hooks read the new text from the disk', async (which) => {
  const { call, git, folder, home, read, environment } = scratchMemory({ 'a.md': '- one\n' });
  if (which !== 'this git') {
    program(
      path.join(home, 'bin/git'),
      `case $1 in --version) echo git version 2.34.1;; hook) exit 1;; *) PATH='${process.env.PATH}' exec git "$@";; esac`,
    );
    environment.variables.PATH = path.join(home, 'bin');
  }
  program(path.join(folder, '.git/hooks/pre-commit'), '! git diff --cached --name-only | xargs grep FORBIDDEN');
  program(path.join(folder, '.git/hooks/prepare-commit-msg'), 'echo "Ticket: 7" >> "$1"');
  await expect(call('curate.remember', { text: 'FORBIDDEN', file: 'a.md' })).rejects.toThrow(
    /hook.*refused.*FORBIDDEN/s,
  );
  expect([read('a.md'), git('status', '--porcelain')]).toEqual(['- one\n', '']);
  await call('curate.remember', { text: 'two', file: 'a.md' });
  expect([git('log', '-1'), git('status', '--porcelain')]).toEqual([expect.stringContaining('Ticket: 7'), '']);
});

test('a hook that is a command in git’s settings is run wherever git would run it', async ({ skip }) => {
  const { call, git, folder, environment } = scratchMemory({ 'a.md': '- one\n' });
  skip(openRepository(environment, folder).git.version < 254, 'Such hooks came with git 2.54.');
  git('config', 'hook.scanner.event', 'pre-commit');
  git('config', 'hook.scanner.command', 'echo Found a key; false');
  await expect(call('curate.remember', { text: 'two', file: 'a.md' })).rejects.toThrow(/refused.*Found a key/s);
});

test('what a hook writes into a file is an edit, to git and to review', async () => {
  const { call, git, folder } = scratchMemory({ 'a.md': '- one\n' });
  program(path.join(folder, '.git/hooks/pre-commit'), 'echo "- formatted" >> a.md');
  await call('curate.remember', { text: 'two', file: 'a.md' });
  expect([git('show', 'HEAD:a.md'), git('status', '--porcelain')]).toEqual(['- one\n- two', ' M a.md']);
  expect(await call('review.queue', {})).toMatchObject([{ kind: 'edit' }]);
});

test('rejecting a file that git was only told of leaves nothing staged', async () => {
  const { call, git, write } = scratchMemory({ 'a.md': '- one\n' });
  write({ 'new.md': '- Draft thought.\n' });
  git('add', '-N', 'new.md');
  await call('review.reject', { ids: [(await call('review.queue', {}))[0].id] });
  expect(git('status', '--porcelain')).toBe('');
});

test('a git that does not run is no git, and a later one on the PATH is used', async () => {
  const { call, git, home, folder, environment } = scratchMemory({ 'a.md': '- one\n' });
  program(path.join(home, 'stub/git'), 'echo "xcode-select: note: No developer tools were found" >&2; exit 1');
  const gitWith = (PATH) => openRepository({ ...environment, variables: { PATH } }, folder).git;
  expect(gitWith([path.join(home, 'stub'), process.env.PATH].join(path.delimiter)).executable).not.toContain('stub');
  environment.variables = { HOME: home, PATH: path.join(home, 'stub') };
  await call('curate.remember', { text: 'two', file: 'a.md' });
  expect(git('show', 'HEAD:a.md')).toBe('- one\n- two');
});

test("a new memory has the formats that every host reads, whatever git's defaults", async () => {
  const { call, home, environment } = scratchMemory();
  Object.assign(environment.variables, { GIT_DEFAULT_HASH: 'sha256', GIT_DEFAULT_REF_FORMAT: 'reftable' });
  const folder = path.join(home, 'notes');
  fs.mkdirSync(folder);
  fs.writeFileSync(path.join(folder, 'a.md'), '- one\n');
  await call('memory.adopt', { folder });
  expect(fs.readFileSync(path.join(folder, '.git/refs/heads/main'), 'utf8')).toMatch(/^\w{40}\n$/);
});

test('doctor names a file that is not UTF-8', async () => {
  const { call } = scratchMemory({ 'personal/me.md': Buffer.from('- café\n', 'latin1') });
  expect(await call('agents.doctor', {})).toContainEqual(
    expect.objectContaining({ ok: false, message: expect.stringMatching(/^personal\/me\.md .*Latin-1/) }),
  );
});
