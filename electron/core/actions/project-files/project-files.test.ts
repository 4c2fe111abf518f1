import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { unique } from '#shared/collections';
import { scratchProject } from '#core/testing/scratch-project';

const OWN =
  '\uFEFF# Shop\r\n\r\n* Start at `src/a.ts`; `src/a.ts` calls `src/b.ts`.\r\n* Ship on Mondays.\r\n* Count in cents.\r\n';
const FILE = '~/shop/CLAUDE.md';

const movedShop = () =>
  scratchProject([
    { 'CLAUDE.md': OWN, 'src/a.ts': 'first\n', 'src/b.ts': 'second\n' },
    { 'src/a.ts': null, 'src/b.ts': null, 'src/one.ts': 'first\n', 'src/two.ts': 'second\n' },
  ]);

test.each([false, true])('finds each instruction file once, ignored ones too (without git: %s)', async (withoutGit) => {
  const own = [
    'AGENTS.md',
    'CLAUDE.local.md',
    '.cursorrules',
    'web/GEMINI.md',
    '.cursor/rules/a/b.mdc',
    '.github/copilot-instructions.md',
    '.github/instructions/go.instructions.md',
  ];
  const others = ['README.md', 'docs/agents.md', 'vendor/x/AGENTS.md', 'build/AGENTS.md', '.claude/commands/ship.md'];
  const files = Object.fromEntries([...own, ...others].map((file) => [file, '- Ship on Mondays.\n']));
  const unreadable = { 'api/CLAUDE.md': Buffer.from('- Café\n', 'latin1') };
  const shop = await scratchProject(
    [{ ...files, ...unreadable, '.gitignore': '*.local.md\n.cursor\nbuild\n' }],
    undefined,
    { withoutGit },
  );
  fs.symlinkSync('AGENTS.md', path.join(shop.folder, 'CLAUDE.md'));
  fs.symlinkSync(path.join(shop.memory.folder, 'AGENTS.md'), path.join(shop.folder, 'GEMINI.md'));
  const { entries, problems } = await shop.call('garden.projectEntries', { project: '~/shop' });
  expect(entries.map(({ file }) => file)).toEqual(own);
  expect(problems).toEqual([{ file: '~/shop/api/CLAUDE.md', message: expect.stringContaining('is not UTF-8') }]);
  await expect(shop.call('garden.projectEntries', { project: 'bakery' })).rejects.toThrow(
    'There is no project called bakery.',
  );
});

test('a project with no commit yet is listed', async () => {
  const shop = await scratchProject([]);
  shop.write({ 'AGENTS.md': '- See [the plan](plan.md).\n' });
  expect(await shop.list()).toMatchObject([{ flags: [{ reference: 'plan.md' }] }]);
  expect(await shop.call('projectFiles.history', { file: '~/shop/AGENTS.md' })).toEqual([]);
});

test('a rule that repeats or contradicts what the same session loads is flagged on the project’s side', async () => {
  const memory = {
    'AGENTS.md': '- Indent with 2 spaces.\n- Never commit secrets to the repository.\n',
    'GEMINI.md': '- Write tests using Jest.\n',
    'projects/blog/notes.md': '- Deploy on Fridays only.\n',
  };
  const text =
    '- Indent with 4 spaces.\n- Never commit secrets to the repository.\n- Write tests using Vitest.\n- Deploy on Fridays only.\n';
  const shop = await scratchProject([{ 'CLAUDE.md': text }], memory);
  const [indent, secrets] = await shop.call('garden.entries', { file: 'AGENTS.md' });
  expect((await shop.list()).map(({ flags }) => flags)).toMatchObject([
    [{ kind: 'contradiction', other: indent!.id, quote: '4' }],
    [{ kind: 'duplicate', other: secrets!.id }],
    [],
    [],
  ]);
  expect(indent!.flags).toEqual([]);
});

test('repairs and edits change those bytes of the working file alone, and are undone in turn with the memory’s', async () => {
  const shop = await movedShop();
  const { call, memory } = shop;
  const readGit = () => [
    fs.readFileSync(path.join(shop.folder, '.git/index')),
    shop.git('reflog'),
    shop.git('count-objects'),
  ];
  const [untouched, head] = [readGit(), memory.git('rev-parse', 'HEAD')];
  const [start, ship, count] = await shop.list();
  expect(start!.flags.map(({ reference, movedTo }) => [reference, movedTo])).toEqual([
    ['src/a.ts', 'src/one.ts'],
    ['src/b.ts', 'src/two.ts'],
  ]);

  const repaired = await call('projectFiles.repair', { id: start!.id.slice(0, 10), reference: 'src/a.ts' });
  await call('projectFiles.edit', { id: ship!.id, text: 'Ship on Tuesdays.' });
  const edited = OWN.replaceAll('a.ts', 'one.ts').replace('Mon', 'Tues');
  expect([shop.read('CLAUDE.md'), (await shop.list())[0]!.id]).toEqual([edited, repaired.id]);
  expect([memory.git('rev-parse', 'HEAD'), memory.git('status', '--porcelain')]).toEqual([head, '']);
  await call('curate.remember', { text: 'Tea at four.' });
  await call('projectFiles.remove', { id: count!.id });

  const undone = [];
  for (let step = 0; step < 4; step++) undone.push((await call('memory.undo', {})).summary.split(/\W/)[2]);
  expect(undone).toEqual(['Remove', 'Remember', 'Edit', 'Repair']);
  expect([shop.read('CLAUDE.md'), readGit()]).toEqual([OWN, untouched]);
  await expect(call('memory.undo', { event: repaired.event })).rejects.toMatchObject({ code: 'no-change' });
});

test('what another program wrote is never overwritten, by a save or by an undo', async () => {
  const shop = await movedShop();
  const { call } = shop;
  const { event } = await call('projectFiles.save', { file: FILE, base: OWN, text: OWN.replace('Mon', 'Tues') });
  await expect(call('projectFiles.save', { file: FILE, base: OWN, text: '' })).rejects.toMatchObject({
    code: 'changed',
  });
  shop.write({ 'CLAUDE.md': OWN.replace('Mon', 'Fri') });
  await expect(call('memory.undo', { event })).rejects.toMatchObject({ code: 'changed' });
  shop.write({ 'CLAUDE.md': OWN.replace('Mon', 'Tues').replace('cents', 'pence') });
  await call('memory.undo', { event });
  expect(shop.read('CLAUDE.md')).toBe(OWN.replace('cents', 'pence'));
  await expect(call('projectFiles.read', { file: '~/shop/src/one.ts' })).rejects.toMatchObject({ code: 'not-found' });
});

test('a kept entry has no flags until that is undone', async () => {
  const shop = await movedShop();
  await shop.call('projectFiles.keep', { ids: [(await shop.list())[0]!.id] });
  expect((await shop.list())[0]!.flags).toEqual([]);
  await shop.call('memory.undo', {});
  expect((await shop.list())[0]!.flags).toHaveLength(2);
});

test('history follows a rename, gives entries their commits, and restores into the working file', async () => {
  const [first, second] = [
    '# Shop\n\n- Ship on Mondays.\n- Count in cents.\n',
    '# Shop\n\n- Ship on Mondays.\n- Count in pence.\n',
  ];
  const shop = await scratchProject([
    { 'AGENTS.md': first },
    { 'AGENTS.md': null, 'CLAUDE.md': first },
    { 'CLAUDE.md': second },
  ]);
  const log = await shop.call('projectFiles.history', { file: FILE });
  expect(log.map(({ from }) => from)).toEqual([undefined, 'AGENTS.md', undefined]);
  expect(unique(log.map(({ author }) => author))).toEqual(['Test Person']);
  const details = await Promise.all((await shop.list()).map(({ id }) => shop.call('garden.projectEntry', { id })));
  expect(details.map((entry) => entry!.source.commit)).toEqual([log[2]!.commit, log[0]!.commit]);
  expect(await shop.call('projectFiles.version', { file: FILE, commit: log[0]!.commit })).toMatchObject({
    before: first,
    after: second,
  });
  await shop.call('projectFiles.restore', { file: FILE, commit: log[2]!.commit, from: FILE });
  expect([shop.read('CLAUDE.md'), shop.git('status', '--porcelain')]).toEqual([first, ' M CLAUDE.md']);
});
