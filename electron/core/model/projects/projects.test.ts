import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { projectOfFile } from '#shared/journal/project';
import { endRun, startRun } from '#core/actions/journal/runs';
import { scratchProject } from '#core/actions/journal/testing';
import { scratchMemory } from '#core/testing/scratch';
import { resolveProject } from './resolve';

const start = (options) => scratchMemory({ 'AGENTS.md': '- Be brief.\n' }, options);
const hookSees = ({ environment, folder }, cwd) => resolveProject(environment, folder, { cwd, by: 'hook' });
const names = async ({ call }) =>
  (await call('projects.list', {})).projects.map(({ slug, mode }) => `${slug} ${mode}`).sort();

test('SSH and HTTPS clones, worktrees and sub-folders are one project; a namesake is another', async () => {
  const memory = start();
  const ssh = scratchProject(memory, 'one', 'git@forge.example:acme/shop.git');
  const https = scratchProject(memory, 'two', 'https://me:hunter2@forge.example/acme/shop');
  const namesake = scratchProject(memory, 'three', 'https://forge.example/me/shop');
  ssh.git('worktree', 'add', '-b', 'spike', '../spike');
  ssh.git('pack-refs', '--all');
  fs.mkdirSync(path.join(ssh.root, 'src'));

  expect(
    [path.join(ssh.root, 'src'), https.root, namesake.root, memory.home, memory.folder].map(
      (cwd) => hookSees(memory, cwd).slug,
    ),
  ).toEqual(['shop', 'shop', 'me-shop', 'general', 'general']);
  expect(hookSees(memory, path.join(ssh.root, '../spike'))).toMatchObject({
    slug: 'shop',
    checkout: { branch: 'spike', commit: ssh.git('rev-parse', 'HEAD') },
  });
  expect(await names(memory)).toEqual(['me-shop local', 'shop local']);
});

test('nothing of a project that a hook found enters the repository until it is synced', async () => {
  const memory = start();
  const { call, environment, folder, git } = memory;
  const { root: cwd } = scratchProject(memory, 'payroll', 'git@forge.example:employer/payroll.git');
  const project = hookSees(memory, cwd);
  endRun(environment, folder, startRun(environment, folder, project, { title: 'Session' }), { status: 'completed' });
  const first = await call('journal.checkpoint', {
    cwd,
    body: 'Tax codes',
    openLoops: ['Ask HR'],
    findings: ['It rounds down'],
    memoryCandidates: ['Payroll closes on the 20th.'],
  });
  await call('journal.checkpoint', { cwd, project: 'payroll-api', body: 'Another name for it' });
  await call('journal.crystal', { cwd });
  const { lines } = (await call('journal.item', { id: first.path })).record;
  await call('journal.mark', { ...lines.find(({ kind }) => kind === 'open-loop'), state: 'closed' });
  await call(
    'journal.promote',
    lines.find(({ kind }) => kind === 'finding'),
  );
  await call('projects.archive', { name: 'payroll', archived: true });
  await call('projects.setDefault', { mode: 'synced' });

  expect(first.place).toBe('machine');
  expect(await call('review.queue', {})).toMatchObject([{ local: true }, { local: true }]);
  expect(await names(memory)).toEqual(['payroll local', 'payroll-api local']);
  git('add', '--all');
  expect(git('diff', '--cached') + git('log', '-p')).not.toMatch(/payroll|tax codes|run-start/i);
  git('reset');

  await call('projects.set', { name: 'payroll', mode: 'synced' });
  expect(git('ls-files', '.agent-crystals').split('\n')).toHaveLength(2);
  expect(await call('journal.timeline', { kinds: ['run'] })).toMatchObject([
    { status: 'completed', source: expect.stringMatching(/^\.coppice/) },
  ]);
  expect((await call('journal.resume', { cwd })).text).toMatch(/^(?![^]*Ask HR)[^]*Tax codes/);
});

test('another machine knows a synced project by its remote, and no path or password is stored', async () => {
  const laptop = start();
  await laptop.call('projects.add', {
    folder: scratchProject(laptop, 'a', 'https://me:hunter2@forge.example/me/site').root,
    name: 'Website',
  });
  expect(laptop.git('log', '-p')).not.toMatch(new RegExp(`hunter2|${laptop.home}`));

  const desktop = scratchMemory({}, { name: 'desktop', from: laptop.folder });
  await names(desktop);
  expect(hookSees(desktop, scratchProject(desktop, 'b', 'git@forge.example:me/site.git').root)).toMatchObject({
    name: 'Website',
    mode: 'synced',
  });
});

test("an agent's new name is local, and one that the memory already has is not", async () => {
  const { call } = scratchMemory({ 'projects/website/notes.md': '- Astro.\n' });
  await call('journal.checkpoint', { project: 'shop', body: 'By the person' });
  const placeOf = async (project) =>
    (await call('journal.checkpoint', { project, body: 'Work', agent: 'codex' })).place;
  expect([await placeOf('website'), await placeOf('shop'), await placeOf('payroll')]).toEqual([
    'memory',
    'memory',
    'machine',
  ]);
});

test('an ignored project records nothing', async () => {
  const memory = start();
  const { root } = scratchProject(memory, 'diary');
  await memory.call('projects.add', { folder: root, mode: 'ignored' });
  await expect(memory.call('journal.checkpoint', { cwd: root, body: 'Private' })).rejects.toMatchObject({
    code: 'forbidden',
  });
  expect(memory.git('status', '--porcelain')).toBe('');
  expect(memory.git('rev-list', '--count', 'HEAD')).toBe('1');
});

test('merged projects share a resume text until they are separated', async () => {
  const memory = start();
  const { call } = memory;
  await call('journal.checkpoint', { project: 'blog', body: 'Old', deadEnds: ['Comments by mail'] });
  await call('journal.checkpoint', { project: 'website', body: 'New' });
  await call('projects.merge', { name: 'blog', into: 'website' });
  expect(await names(memory)).toEqual(['website synced']);
  expect((await call('journal.resume', { project: 'website' })).text).toContain('Comments by mail');
  expect(await call('journal.timeline', { project: 'blog' })).toHaveLength(2);

  await call('projects.separate', { name: 'blog' });
  expect((await call('journal.resume', { project: 'website' })).text).not.toContain('Comments by mail');
});

test('bad input names its cause', async () => {
  const { call, home } = start();
  await expect(call('projects.add', { folder: '~/missing' })).rejects.toMatchObject({
    code: 'not-found',
    message: 'There is no folder at ~/missing.',
  });
  await expect(call('projects.add', { folder: home })).rejects.toMatchObject({ code: 'bad-path' });
  await expect(call('projects.set', { name: 'typo', mode: 'local' })).rejects.toMatchObject({ code: 'not-found' });
  await expect(call('journal.checkpoint', { project: '../..', body: 'x' })).rejects.toMatchObject({ code: 'usage' });
});

test('no name that an agent gives takes a private folder’s work into the repository', async () => {
  const memory = start();
  const { call, git } = memory;
  await call('projects.add', { folder: scratchProject(memory, 'api').root });
  const { root: cwd } = scratchProject(memory, 'payroll', 'git@forge.example:employer/payroll.git');
  hookSees(memory, cwd);
  for (const project of ['api', 'general'])
    await call('journal.checkpoint', { cwd, project, agent: 'codex', body: 'Tax codes' });
  await call('review.propose', { why: 'x', changes: [{ file: 'projects/payroll/notes.md', add: 'Tax codes.' }] });
  await call('decisions.record', { cwd, title: 'Round the tax codes', why: 'x', agent: 'codex' });
  await call('review.reject', { ids: (await call('review.queue', {})).map(({ id }) => id) });
  git('add', '--all');
  expect(git('diff', '--cached') + git('log', '-p')).not.toMatch(/payroll|tax.codes/i);
});

test('a project that another machine made local is local in a fresh clone', async () => {
  const laptop = start();
  const remote = 'git@forge.example:me/api.git';
  await laptop.call('projects.add', { folder: scratchProject(laptop, 'api', remote).root });
  await laptop.call('projects.set', { name: 'api', mode: 'local' });
  const desktop = scratchMemory({}, { name: 'desktop', from: laptop.folder });
  const cwd = scratchProject(desktop, 'api', remote).root;
  expect(await desktop.call('journal.checkpoint', { cwd, body: 'Private' })).toMatchObject({ place: 'machine' });
});

test.each([
  ['journal.startRun', { command: ['migrate', 'tax-codes'], pid: process.pid }],
  ['decisions.record', { title: 'Round the tax codes', why: 'Pennies' }],
  ['review.propose', { why: 'Seen', changes: [{ file: 'projects/api/notes.md', add: 'Tax codes.' }] }],
])(
  'in a fresh clone, %s keeps a project that another machine made local out of the repository',
  async (method, input) => {
    const laptop = start();
    const remote = 'git@forge.example:me/api.git';
    await laptop.call('projects.add', { folder: scratchProject(laptop, 'api', remote).root });
    await laptop.call('projects.set', { name: 'api', mode: 'local' });
    const desktop = scratchMemory({}, { name: 'desktop', from: laptop.folder });
    await desktop.call(method, { ...input, cwd: scratchProject(desktop, 'api', remote).root });
    desktop.git('add', '--all');
    expect(desktop.git('diff', '--cached') + desktop.git('log', '-p')).not.toMatch(/tax.codes/i);
  },
);

test('making a project local reaches other machines if the memory names it, and is otherwise told to none', async () => {
  const laptop = start();
  laptop.commit({ 'projects/shop/notes.md': '- Prices are in pence.\n' });
  await laptop.call('projects.set', { name: 'shop', mode: 'local' });
  await laptop.call('projects.add', { folder: scratchProject(laptop, 'payroll').root, mode: 'local' });
  expect(laptop.git('log', '-p')).not.toMatch(/payroll/i);
  const desktop = scratchMemory({}, { name: 'desktop', from: laptop.folder });
  expect(await desktop.call('journal.checkpoint', { project: 'shop', body: 'x' })).toMatchObject({ place: 'machine' });
});

test.each([
  ['remotes', (side) => `git@forge.example:${side}/api.git`],
  ['no remotes', () => undefined],
])('two repositories with one folder name and %s have a journal each', async (_, remoteOf) => {
  const memory = start();
  const [north, south] = ['north', 'south'].map((side) => scratchProject(memory, `${side}/api`, remoteOf(side)).root);
  const resume = async (cwd) => (await memory.call('journal.resume', { cwd })).text;
  await memory.call('journal.checkpoint', { cwd: north, body: 'The ferry timetable' });
  expect(await resume(south)).not.toContain('ferry');
  await memory.call('journal.checkpoint', { cwd: south, body: 'The bus timetable' });
  expect(await resume(north)).toContain('ferry');
  expect([south, north].map((cwd) => hookSees(memory, cwd))).toMatchObject([
    { slug: 'south-api', mode: 'local' },
    { slug: 'api', mode: 'local' },
  ]);
});

test('adding a synced folder again in the app says so, and changes nothing', async () => {
  const memory = start();
  const folder = scratchProject(memory, 'shop').root;
  await memory.call('projects.add', { folder });
  await expect(memory.call('projects.add', { folder, mode: 'local', keepsMode: true })).rejects.toMatchObject({
    message: '~/code/shop belongs to the project shop, which is already synced.',
  });
  expect(await names(memory)).toEqual(['shop synced']);
});

test.each([
  ['projects/Shop/notes.md', 'shop'],
  ['Projects/my shop.md', 'my-shop'],
  ['work/projects/shop/a/b.md', 'shop'],
  ['side-projects/shop/notes.md', null],
])('%s belongs to %s', (file, slug) => expect(projectOfFile(file)).toBe(slug));
