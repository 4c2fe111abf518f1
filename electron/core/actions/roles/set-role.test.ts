import { expect, test } from 'vitest';
import { scratchMemory } from '#core/testing/scratch';

const text = (name) => `# ${name}\n\n- The first thing that is known about ${name}\n- The second thing about ${name}\n`;
const files = Object.fromEntries(
  ['AGENTS.md', 'work/a.md', 'work/b.md', 'work/b-archive.md', 'home/café.md'].map((file) => [file, text(file)]),
);
const rolesOf = async ({ call }) =>
  Object.fromEntries((await call('roles.list', {})).map(({ file, role }) => [file, role]));

test('a file’s correction beats its folder’s, and can be taken back or undone', async () => {
  const memory = scratchMemory(files);
  await memory.call('roles.set', { path: './work/', role: 'document' });
  await memory.call('roles.set', { path: 'work\\a.md', role: 'loaded' });
  expect(await rolesOf(memory)).toMatchObject({
    'work/a.md': 'loaded',
    'work/b.md': 'document',
    'work/b-archive.md': 'record',
  });
  await memory.call('roles.set', { path: 'work/a.md', role: 'auto' });
  expect((await rolesOf(memory))['work/a.md']).toBe('document');
  await memory.call('memory.undo', {});
  expect((await rolesOf(memory))['work/a.md']).toBe('loaded');
  expect(await memory.call('garden.entries', { file: 'work/b.md' })).toMatchObject([
    { role: 'document' },
    { role: 'document' },
  ]);
  expect(memory.git('status', '--porcelain')).toBe('');
});

test.each([
  ['nowhere', 'notes', /no Markdown file or folder called nowhere/],
  ['../work', 'notes', /leads outside/],
  ['/work', 'notes', /absolute path/],
  ['work', 'auto', /No role was set for work/],
])('setting %s to %s is refused', async (path, role, message) => {
  await expect(scratchMemory(files).call('roles.set', { path, role })).rejects.toThrow(message);
});

test('corrections follow renames, but never take over a folder that was there before', async () => {
  const memory = scratchMemory(files);
  await memory.call('roles.set', { path: 'work', role: 'document' });
  await memory.call('roles.set', { path: 'home/cafe\u0301.md', role: 'record' });
  memory.git('mv', 'work', 'job');
  memory.git('mv', 'home/café.md', 'home/bar.md');
  memory.git('commit', '-m', 'Rename');
  memory.commit({ 'job/new.md': text('new'), 'home/own.md': text('own') });
  expect(await rolesOf(memory)).toMatchObject({
    'job/a.md': 'document',
    'job/new.md': 'document',
    'home/bar.md': 'record',
  });

  memory.git('mv', 'job/a.md', 'job/b.md', 'job/b-archive.md', 'job/new.md', 'home');
  memory.git('commit', '-m', 'Gather');
  expect(await rolesOf(memory)).toMatchObject({ 'home/a.md': 'document', 'home/own.md': 'notes' });
  await memory.call('roles.set', { path: 'home/bar.md', role: 'auto' });
  expect((await rolesOf(memory))['home/bar.md']).toBe('notes');
});

test('two machines’ corrections merge, and one made knowingly wins whatever its clock says', async () => {
  const laptop = scratchMemory(files);
  await laptop.call('roles.set', { path: 'work/a.md', role: 'record' });
  const desktop = scratchMemory({}, { name: 'desktop', from: laptop.folder });
  desktop.clock.offsetMs = -3_600_000;
  await desktop.call('roles.set', { path: 'work/a.md', role: 'skill' });
  await desktop.call('roles.set', { path: 'work/b.md', role: 'document' });
  await laptop.call('roles.set', { path: 'work/b.md', role: 'loaded' });
  desktop.git('pull', '--no-rebase', '--no-edit');
  laptop.git('pull', '--ff-only', desktop.folder, 'main');
  for (const machine of [laptop, desktop])
    expect(await rolesOf(machine)).toMatchObject({ 'work/a.md': 'skill', 'work/b.md': 'loaded' });
});
