import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { propose as queue } from '#core/actions/review/propose';
import { type Files, scratchMemory } from '#core/testing/scratch';

function memoryWith(files: Files) {
  const scratch = scratchMemory(files);
  const { call, home, folder } = scratch;
  const find = async (words) => (await call('garden.entries', {})).filter(({ text }) => text.includes(words));
  const move = async (to, ...words) =>
    call('scopes.move', { to, ids: (await Promise.all(words.map(find))).flat().map(({ id }) => id) });
  const addProject = (name, mode, file = 'README.md') => {
    fs.mkdirSync(path.dirname(path.join(home, name, file)), { recursive: true });
    fs.writeFileSync(path.join(home, name, file), '');
    return call('projects.add', { folder: path.join(home, name), mode });
  };
  const propose = async (...changes) => (await call('review.propose', { changes, why: 'Heard it twice' })).id;
  /** Every commit, and every file that a later one could take. */
  const published = () =>
    scratch.git('log', '-p', '--all') + execFileSync('git', ['grep', '--untracked', '-h', ''], { cwd: folder });
  return {
    ...scratch,
    find,
    move,
    addProject,
    propose,
    published,
    has: (file) => fs.existsSync(path.join(folder, file)),
  };
}

test('a move is one commit that keeps an entry’s age, heading and pin, and undo restores every byte', async () => {
  const rules = '# Rules\r\n\r\n* Be brief.\r\n\r\n## Tests\r\n\r\n* Seed the basket first.\r\n';
  const { move, find, call, read, git, write, has } = memoryWith({ 'personal/me.md': '- I sail.\n' });
  write({ 'AGENTS.md': rules });
  git('add', '.');
  git('commit', '-m', 'Rules', '--date', '2024-03-01T12:00:00Z');
  const [before] = await find('basket');
  await call('curate.pin', { ids: [before.id] });
  const head = git('rev-parse', 'HEAD');

  const { ids } = await move('project:shop', 'basket');
  expect(git('rev-parse', 'HEAD^')).toBe(head);
  expect(read('AGENTS.md')).toBe('# Rules\r\n\r\n* Be brief.\r\n');
  expect(read('projects/shop/notes.md')).toBe('# shop\n\n## Tests\n\n- Seed the basket first.\n');
  expect(await call('garden.entry', { id: ids[0] })).toMatchObject({
    createdAt: before.createdAt,
    updatedAt: before.updatedAt,
    pinned: true,
  });
  expect([await call('review.queue', {}), await call('curate.compost', {})]).toEqual([[], []]);
  await expect(move('project:Shop', 'basket')).rejects.toThrow('for the project shop already');

  await call('memory.undo', {});
  expect([read('AGENTS.md'), has('projects/shop/notes.md')]).toEqual([rules, false]);
});

test('entries keep their lead-ins, table heads and links, and take none from their new file', async () => {
  const { move, read } = memoryWith({
    'AGENTS.md':
      '- Read [the map](notes/map.md).\n\n## Git\n\nNever:\n\n1. Force-push.\n2. Amend.\n\n## Ports\n\n| Name | Port |\n|---|---|\n| cart | 81 |\n| mail | 25 |\n',
    'notes/map.md': 'A map.\n',
    'projects/shop.md': '# Shop\r\n\r\nAvoid:\r\n\r\n* jQuery\r\n\r\n## git\r\n\r\n* Sign tags.',
  });
  await move('project:shop', 'cart', 'Force-push', 'the map');
  expect(read('projects/shop.md').replaceAll('\r\n', '↵')).toBe(
    '# Shop↵↵- Read [the map](../notes/map.md).↵↵Avoid:↵↵* jQuery↵↵## git↵↵* Sign tags.↵↵Never:↵↵* Force-push.↵↵## Ports↵↵| Name | Port |↵|---|---|↵| cart | 81 |',
  );
  expect(read('AGENTS.md')).toMatch(/^## Git\n\nNever:\n\n\d\. Amend\.\n\n## Ports\n\n\| Name.*\n.*\n\| mail/);
});

test('an edit that waits for review still waits after its move', async () => {
  const { move, write, git, call } = memoryWith({ 'AGENTS.md': '- Be brief.\n' });
  write({ 'AGENTS.md': '- Be brief.\n- Prefer apply_patch.\n' });
  await move('agent:codex', 'apply_patch');
  expect(git('log', '-p')).not.toContain('apply_patch');
  expect((await call('review.queue', {})).flatMap(({ files }) => files)).toEqual(['CODEX.md']);
});

test('a topic file moves between projects with its index line, and becomes an entry elsewhere', async () => {
  const topic =
    '---\nname: Small\ndescription: Commit size\ntype: feedback\n---\n\nKeep commits small.\n\n**Why:** review.\n';
  const { move, read, has } = memoryWith({
    'AGENTS.md': '- Be brief.\n',
    'projects/shop/MEMORY.md': '- [Small](small.md) — hint\n',
    'projects/shop/small.md': topic,
  });
  await move('project:blog', 'hint');
  expect([read('projects/blog/small.md'), read('projects/blog/MEMORY.md'), has('projects/shop/small.md')]).toEqual([
    topic,
    '- [Small](small.md) — hint\n',
    false,
  ]);
  await move('everywhere', 'Keep commits');
  expect(read('AGENTS.md')).toBe('- Be brief.\n- Keep commits small.\n\n  **Why:** review.\n');
  expect(read('projects/blog/MEMORY.md')).not.toContain('small.md');
});

test('a proposal is approved into another scope, and a reworded entry leaves its old file', async () => {
  const rules = '# Rules\n\n- Be brief.\n- Use npm.\n';
  const { propose, call, read, has } = memoryWith({ 'AGENTS.md': rules });
  const id = await propose(
    { file: 'AGENTS.md', add: 'Mount the NAS first.', under: 'Disks' },
    { file: 'AGENTS.md', replace: 'Use npm.', with: 'Use pnpm.' },
  );
  await expect(call('review.approve', { ids: [id], to: 'laptop' })).rejects.toThrow('is not a scope');
  await call('review.approve', { ids: [id], to: 'machine:laptop' });
  expect(read('AGENTS.md')).toBe('# Rules\n\n- Be brief.\n');
  expect(read('machines/laptop.md')).toBe('# laptop\n\n- Use pnpm.\n\n## Disks\n\n- Mount the NAS first.\n');
  expect(await call('review.queue', {})).toEqual([]);
  await call('memory.undo', {});
  expect([read('AGENTS.md'), has('machines/laptop.md')]).toEqual([rules, false]);
  expect(await call('review.queue', {})).toMatchObject([{ id }]);
});

test('what goes to a local project leaves no word in the repository, and can be undone or moved back', async () => {
  const { move, propose, addProject, published, call, read } = memoryWith({
    'AGENTS.md': '- Be brief.\n- Bill by the hour.\n',
  });
  const local = async () => (await call('scopes.localEntries', {})).map(({ text }) => text);
  await addProject('walrus', 'local');
  await addProject('attic', 'ignored');
  await expect(move('project:attic', 'Bill')).rejects.toThrow('is ignored');

  const { file } = await move('project:walrus', 'Bill');
  const id = await propose({ file: 'AGENTS.md', add: 'The merger closes in May.' });
  await call('review.approve', { ids: [id], to: 'project:walrus' });
  expect(fs.readFileSync(file, 'utf8')).toBe('# walrus\n\n- Bill by the hour.\n- The merger closes in May.\n');
  expect(published()).not.toMatch(/walrus|merger|Heard it/);

  await call('memory.undo', {});
  expect([await local(), await call('review.queue', {})]).toMatchObject([['Bill by the hour.'], [{ id, local: true }]]);
  await call('scopes.move', { ids: [(await call('scopes.localEntries', {}))[0].id], to: 'everywhere' });
  expect([await local(), read('AGENTS.md')]).toEqual([[], '- Be brief.\n- Bill by the hour.\n']);
  await call('memory.undo', {});
  expect([await local(), read('AGENTS.md')]).toEqual([['Bill by the hour.'], '- Be brief.\n']);
});

test('a lesson for a local project stays here when it is approved, and a skill takes no scope', async () => {
  const { addProject, context, call, published, propose } = memoryWith({ 'AGENTS.md': '- Be brief.\n' });
  await addProject('walrus', 'local');
  const changes = [
    { file: 'projects/walrus/notes.md', kind: 'file', before: null, after: '- The merger is secret.\n' },
  ];
  const { id } = await queue(context, { changes, why: 'Said twice', source: 'lesson' });
  await call('review.approve', { ids: [id] });
  expect(await call('scopes.localEntries', {})).toMatchObject([{ text: 'The merger is secret.', project: 'walrus' }]);
  expect(published()).not.toMatch(/walrus|merger/);

  const skill = await propose({ file: 'skills/tides/SKILL.md', content: '# Tides\n\nRead the table.\n' });
  await expect(call('review.approve', { ids: [skill], to: 'everywhere' })).rejects.toThrow('a skill or a decision');
});

test('moves are suggested for one project’s things and for a rule that several repeat, and not for look-alikes', async () => {
  const specific = [
    'In shop, prices are integers.',
    'Never edit `src/cart/totals.ts` by hand.',
    'Deploy from ~/shop only.',
    'tide-tables 的测试要先跑。',
  ];
  const general = [
    'Never shop for a new library.',
    'Exports go in `src/index.ts`.',
    'The shop repo and tide-tables share a database.',
    'Name services plainly, such as tide-tables.',
  ];
  const shared = '- Run the linter before every single commit.\n- Status: active\n';
  const { addProject, call, read } = memoryWith({
    'AGENTS.md': [...specific, ...general].map((text) => `- ${text}\n`).join(''),
    'projects/shop/notes.md': shared,
    'projects/tide-tables/notes.md': shared.toUpperCase(),
  });
  await addProject('shop', 'synced', 'src/cart/totals.ts');
  await addProject('shop', 'synced', 'src/index.ts');
  const suggested = await call('scopes.suggestions', {});
  expect(suggested.map(({ text, to }) => [text, to])).toEqual([
    ...specific.map((text, at) => [text, at < 3 ? 'project:shop' : 'project:tide-tables']),
    ['Run the linter before every single commit.', 'everywhere'],
  ]);
  await call('scopes.move', suggested.at(-1));
  await call('curate.keep', { ids: suggested[0].ids });
  expect(read('AGENTS.md').match(/linter/gi)).toHaveLength(1);
  expect(await call('scopes.suggestions', {})).toHaveLength(3);
});
