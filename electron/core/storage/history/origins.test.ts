import fs from 'node:fs';
import path from 'node:path';
import { describe, expect, test } from 'vitest';
import { createCore } from '#core/app/core';
import { INDEX_VERSION } from '#core/base/cache';
import { readSnapshot } from '#core/storage/memory/snapshot';
import { scratchMemory } from '#core/testing/scratch';
import { attribute } from './attribution';
import { timesOfChanges, commitAt, fileLog } from './history';
import { libraryPatches } from './library-patches';
import { originsOf } from '#core/testing/origins';
import { originReader } from './origins';
import { systemPatches } from './system-patches';

const TEA = 'Drinks green tea before the morning stand-up.';
const TESTS = 'Run the whole test suite before every release.';
const list = (...entries) => `# Notes\n\n${entries.map((entry) => `- ${entry}\n`).join('')}`;

function story(options) {
  const scratch = scratchMemory({}, options);
  const { git, write, environment } = scratch;
  /** Commits on a day of January 2024. */
  const on = (day, files, message = `Day ${day}`) => {
    write(files);
    git('add', '--all');
    git(
      'commit',
      '--quiet',
      '--allow-empty',
      `--date=2024-01-${String(day).padStart(2, '0')}T12:00:00Z`,
      '-m',
      message,
    );
    return git('rev-parse', 'HEAD');
  };
  /** As a new process would see it, with nothing but the stored index. */
  const restart = (folder) => createCore({ environment: { ...environment }, host: 'cli', folder }).context();
  /** For each entry, the days on which it was created and updated. */
  const days = async (context = scratch.context) => {
    const snapshot = await readSnapshot(context);
    const origins = await originsOf(context, snapshot);
    const day = (time) => (time.startsWith('2024') ? Number(time.slice(8, 10)) : 'now');
    return snapshot.entries().map(({ id }) => `${day(origins.get(id).createdAt)}-${day(origins.get(id).updatedAt)}`);
  };
  return { ...scratch, on, days, restart };
}

describe.each([
  ['system git', {}],
  ['no git', { withoutGit: true }],
])('with %s', (_, options) => {
  test('an entry keeps its age through edits, moves, renames and changes of style', async () => {
    const { on, days, restart, context } = story(options);
    on(1, { 'a.md': list(TEA, TESTS, 'Uses yarn.') });
    on(2, { 'a.md': list(TESTS, 'Drinks black tea before the stand-up.', 'The cat is called Moss.') });
    expect(await days()).toEqual(['1-1', '1-2', '2-2']);
    on(3, {
      'a.md': list('Drinks black tea before the stand-up.', 'The cat is called Moss.'),
      'work/b c é.md': list(TESTS),
    });
    const moved = `\uFEFF* Drinks black tea before the stand-up.\r\n* The cat is called Moss.`;
    on(4, { 'a.md': null, 'me/about.md': moved });
    expect(await days()).toEqual(['1-2', '2-2', '1-1']);
    expect(await days(restart())).toEqual(['1-2', '2-2', '1-1']);

    const snapshot = await readSnapshot(context);
    const log = await fileLog(context, snapshot, 'me/about.md');
    expect(log.map(({ subject, file }) => `${subject} ${file}`)).toEqual([
      'Day 4 me/about.md',
      'Day 3 a.md',
      'Day 2 a.md',
      'Day 1 a.md',
    ]);
  });

  test('a merge gives each entry to the commit that wrote it, even across a rename', async () => {
    const { on, days, git, context, write } = story(options);
    const padding = ['One', 'Two', 'Three'].map((word) => `${word}: long enough for git to see the rename.`);
    on(1, { 'a.md': list(TEA, ...padding) });
    git('switch', '--quiet', '-c', 'desktop');
    const written = on(
      3,
      { 'a.md': list(TEA, ...padding, TESTS) },
      'Learn\n\nCoppice-Machine: desktop\nCoppice-Agent: codex',
    );
    git('switch', '--quiet', 'main');
    const renamed = on(2, { 'a.md': null, 'b.md': list(`${TEA} No milk.`, ...padding) });
    await days();
    git('merge', '--quiet', '--no-commit', 'desktop');
    write({ 'c.md': list('Written in the merge.') });
    on(9, {});
    expect(await days()).toEqual(['1-2', '1-1', '1-1', '1-1', '3-3', '9-9']);
    const snapshot = await readSnapshot(context);
    const origin = (await originsOf(context, snapshot)).get(snapshot.entries()[4].id);
    expect(origin).toMatchObject({ commit: written, author: 'Test Person', agent: 'codex', machine: 'desktop' });
    expect(await commitAt(context, snapshot, new Date('2024-01-05'))).toBe(renamed);
    expect(await commitAt(context, snapshot, new Date('2023-01-05'))).toBeNull();
    const changesOf = async (name) => (await timesOfChanges(context, snapshot, (file) => file === name)).length;
    expect(await Promise.all(['a.md', 'b.md', 'c.md'].map(changesOf))).toEqual([3, 1, 1]);
  });

  test('a memory in a sub-folder sees only its own history', async () => {
    const { on, days, restart, folder } = story(options);
    on(1, { 'other.md': list(TEA) });
    on(2, { 'agents [x]/a.md': list(TEA) });
    on(3, { 'other.md': null });
    expect(await days(restart(path.join(folder, 'agents [x]')))).toEqual(['2-2']);
  });

  test('a shallow clone is read as far as it goes, and again once it is deepened', async () => {
    const { on, days, git, restart, home, folder } = story(options);
    on(1, { 'a.md': list(TEA) });
    on(2, { 'a.md': list(TEA, TESTS) });
    const clone = path.join(home, 'clone');
    git('clone', '--quiet', '--depth=1', `file://${folder}`, clone);
    expect(await days(restart(clone))).toEqual(['2-2', '2-2']);
    git('-C', clone, 'fetch', '--quiet', '--unshallow');
    expect(await days(restart(clone))).toEqual(['1-1', '2-2']);
  });
});

test('both streams give the same patches, whatever the person’s git config says', async () => {
  const { on, git, context } = story();
  const settings = { 'diff.noprefix': 'true', 'color.ui': 'always', 'diff.renames': 'copies', 'log.showRoot': 'false' };
  for (const [key, value] of Object.entries(settings)) git('config', key, value);
  on(1, {
    'a "q".md': 'one\n\n-- two\nthree',
    'run.sh': 'x\n',
    'b.md': Buffer.from([0, 1]),
    '.coppice/ledger/x.json': '{}',
  });
  on(2, { 'a "q".md': 'one\n\n++ two\nthree\n@@ four\n', 'empty.md': '' }, 'Tricky\n\ndiff --git a/x b/x\n+ no');
  on(3, { '.agent-crystals/checkpoints/c.md': 'x\n' });
  const head = on(4, { 'a "q".md': null, 'z.md': 'one\r\n' });
  const { memory } = await readSnapshot(context);
  const read = async (stream) => {
    const all = [];
    for await (const { commits } of stream(memory, { head, since: null, known: new Set() }, context.signal))
      all.push(...commits);
    // Git counts a gained final newline as a change of the line, and replay finds it unchanged.
    const lines = (hunks, side) => hunks.flatMap((hunk) => hunk[side]).filter((line) => line !== 'three');
    return all.map((commit) => ({
      ...commit,
      files: commit.files.map(({ path, change, hunks }) => [
        path,
        change,
        lines(hunks, 'removed'),
        lines(hunks, 'added'),
      ]),
    }));
  };
  const system = await read(systemPatches);
  expect(system.map(({ files }) => files.length)).toEqual([3, 2, 0, 2]);
  expect(await read(libraryPatches)).toEqual(system);
});

test('copies, restored entries and entries of several lines', async () => {
  const { on, days } = story();
  const steps = (...children) => `Release in this order:${children.map((child) => `\n  - ${child}`).join('')}`;
  on(1, { 'a.md': list(TEA, TESTS, steps('tag', 'build', 'publish')) });
  on(2, { 'a.md': list(TEA, steps('tag', 'build', 'publish')), 'b.md': list(TEA) });
  on(3, { 'a.md': list('Zebras.', 'Yaks.', TEA, TESTS, steps('tag', 'publish')) });
  on(4, { 'a.md': list(TEA, 'Zebras.', 'Yaks.', TEA, TESTS, steps('tag', 'publish')) });
  expect(await days()).toEqual(['4-4', '3-3', '3-3', '1-1', '1-1', '1-3', '2-2']);
});

test('an unrelated line in another’s place is new, however many small words they share', async () => {
  const { on, days } = story();
  on(1, { 'a.md': list('The cat is in the garden.', 'Use yarn.') });
  on(2, { 'a.md': list('The build is in the cloud.', 'Use pnpm.') });
  expect(await days()).toEqual(['2-2', '1-2']);
});

test('huge lines, endless repeats and wholesale rewrites are indexed', async () => {
  const { on, context } = story();
  const many = (text) => Array.from({ length: 8000 }, (_, index) => `- ${text(index)}\n`).join('');
  on(1, {
    'a.md': `${' '.repeat(130_000)}x\n${many(() => 'same')}`,
    'b.md': many((index) => `host h${index} port p${index}`),
  });
  on(2, { 'a.md': `${'- '.repeat(65_000)}y\n`, 'b.md': many((index) => `host h${index} now port p${index}`) });
  const originOf = await originReader(context, await readSnapshot(context));
  expect(originOf({ file: 'b.md', line: 7001, text: 'host h7000 now port p7000' })).toMatchObject({
    createdAt: '2024-01-01T12:00:00.000Z',
    subject: 'Day 2',
  });
});

test('a record that is one entry dates from its file, through a rename', async () => {
  const { on, days } = story();
  const record = (title, status) =>
    `# ${title}\n\n## Status\n\n${status}\n\n## Decision\n\nWe settle on ${title} for now.\n`;
  on(1, { 'adr/1-tea.md': record('tea', 'Accepted') });
  on(2, { 'adr/1-tea.md': record('tea', 'Superseded'), 'adr/2-coffee.md': record('coffee', 'Accepted') });
  on(3, {
    'adr/1-tea.md': null,
    'adr/2-coffee.md': null,
    'doc/adr/1-tea.md': record('tea', 'Superseded'),
    'doc/adr/2-coffee.md': record('coffee', 'Accepted'),
  });
  expect(await days()).toEqual(['1-2', '2-2']);
});

test('what is not committed has its file’s time, and keeps its age', async () => {
  const { on, days, write, context } = story();
  write({ 'a.md': list(TEA, TESTS) });
  expect(await days()).toEqual(['now-now', 'now-now']);
  on(1, {});
  write({ 'a.md': list(`${TEA} No milk.`, 'Owls hunt at dusk.'), 'b.md': list(TESTS) });
  expect(await days()).toEqual(['1-now', 'now-now', '1-1']);
  const snapshot = await readSnapshot(context);
  expect((await originsOf(context, snapshot)).get(snapshot.entries()[0].id)).toMatchObject({
    commit: null,
    author: null,
  });
  const then = (await originReader(context, snapshot))({ file: 'a.md', text: TEA, line: 3 }, new Date('2024-01-02'));
  expect(then.updatedAt).toBe('2024-01-01T12:00:00.000Z');
});

test('the index is extended without reading old commits, and rebuilt after a rewrite or damage', async () => {
  const { on, days, git, restart, context, folder } = story({ withoutGit: true });
  const first = on(1, { 'a.md': list(TEA) });
  on(2, { 'b.md': list(TESTS) });
  await days();
  on(3, { 'c.md': list('Third.') });
  const object = path.join(folder, '.git/objects', first.slice(0, 2), first.slice(2));
  fs.renameSync(object, `${object}.away`);
  expect(await days(restart())).toEqual(['1-1', '2-2', '3-3']);
  fs.renameSync(`${object}.away`, object);

  git('commit', '--quiet', '--amend', '--no-edit', '--date=2024-01-07T12:00:00Z');
  expect(await days(restart())).toEqual(['1-1', '2-2', '7-7']);

  const file = path.join((await readSnapshot(context)).memory.folders.cache, INDEX_VERSION, 'history');
  const whole = fs.readFileSync(file);
  for (const damaged of [whole.subarray(0, -5), Buffer.concat([whole.subarray(0, -9), Buffer.alloc(9, 7)]), '']) {
    fs.writeFileSync(file, damaged);
    expect(await days(restart())).toEqual(['1-1', '2-2', '7-7']);
    expect(fs.readFileSync(file)).toEqual(whole);
  }
});

test('one reader’s cancelling does not stop another’s', async () => {
  const { on, days, context } = story();
  on(1, { 'a.md': list(TEA) });
  const snapshot = await readSnapshot(context);
  const controller = new AbortController();
  const impatient = originsOf({ ...context, signal: controller.signal }, snapshot);
  const patient = originsOf(context, snapshot);
  controller.abort();
  await expect(impatient).rejects.toMatchObject({ code: 'cancelled' });
  expect((await patient).size).toBe(1);
  expect(await days()).toEqual(['1-1']);
});

test.each([
  ['Sam', 'Fix\n\nCo-Authored-By: Claude Opus 4 <noreply@anthropic.com>', 'claude'],
  ['Sam', 'Fix\n\nCo-authored-by: Claude Dupont <claude@example.com>', null],
  ['copilot-swe-agent[bot]', 'Fix', 'copilot'],
  ['Claudette', 'Fix', null],
])('the agent behind %s, %j', (author, message, agent) => expect(attribute({ author, message }).agent).toBe(agent));
