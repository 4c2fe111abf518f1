import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { describe, expect, test } from 'vitest';
import { createCore } from '#core/app/core';
import { resolveProject } from '#core/model/projects/resolve';
import { scratchMemory } from '#core/testing/scratch';
import { findDecision } from './decisions';

const SAMPLES = 'e2e/fixtures/samples';
const NOTES = { 'AGENTS.md': '- Be brief.\n' };
const queue = { title: 'Queue jobs in Redis', why: 'it is already there', project: 'billing' };
const successor = { title: 'Queue jobs in Postgres', why: 'one store', rejected: ['Redis: lost jobs'] };

function codeFolder({ home, environment, folder }, files, by = 'hook') {
  const cwd = path.join(home, 'tide');
  for (const [file, text] of Object.entries(files)) {
    fs.mkdirSync(path.dirname(path.join(cwd, file)), { recursive: true });
    fs.writeFileSync(path.join(cwd, file), text);
  }
  resolveProject(environment, folder, { cwd, by, name: 'tide' });
  return cwd;
}

describe.each([{}, { withoutGit: true }])('%j', (options) => {
  test('superseding is one commit that links both records, and undo restores the bytes', async () => {
    const { call, git, read } = scratchMemory(NOTES, options);
    const first = await call('decisions.record', queue);
    const before = read(first.path);
    const second = await call('decisions.record', { ...successor, supersedes: [first.id.slice(0, 8)] });
    expect(git('rev-list', '--count', `${first.commit}..HEAD`)).toBe('1');
    expect(git('status', '--porcelain')).toBe('');
    expect(read(first.path)).toContain('status: "superseded by [Queue jobs in Postgres]');
    expect(await call('decisions.list', {})).toMatchObject([
      {
        id: second.id,
        file: second.path,
        status: 'accepted',
        project: 'billing',
        rejected: [{ option: 'Redis', reason: 'lost jobs' }],
      },
      { id: first.id, status: 'superseded', supersededBy: [{ id: second.id, partial: false, stated: 'both' }] },
    ]);
    await expect(call('decisions.record', { ...queue, supersedes: [first.id] })).rejects.toMatchObject({
      hint: expect.stringContaining(second.id),
    });
    await call('memory.undo', {});
    expect(read(first.path)).toBe(before);
    expect(await call('decisions.list', {})).toMatchObject([{ id: first.id, status: 'accepted' }]);
  });

  test('a record without fingerprints is judged by git', async () => {
    const record =
      '# Keep scripts\n\nDate: 2020-01-02\n\n## Decision\n\nSee `a.sh`, `b.sh`, `c.sh` and some `example.js`.\n';
    const { call, git, write, commit, environment, folder } = scratchMemory({}, options);
    write({ 'adr/1-keep.md': record, 'a.sh': 'a', 'b.sh': 'b', 'c.sh': 'c' });
    git('add', '--all');
    const env = { HOME: environment.home, PATH: process.env.PATH, GIT_COMMITTER_DATE: '2020-01-01T12:00:00Z' };
    execFileSync('git', ['commit', '-qm', 'Start'], { cwd: folder, env });
    commit({ 'a.sh': 'changed', 'b.sh': null });
    expect(Object.values(await call('decisions.drift', {}))).toEqual([
      [
        { path: 'a.sh', state: 'changed' },
        { path: 'b.sh', state: 'gone' },
      ],
    ]);
  });
});

test('says what held on a day, with a partial replacement still holding', async () => {
  const { call, clock, environment } = scratchMemory(NOTES);
  const on = (day) => (clock.offsetMs += Date.parse(`${day}T12:00`) - environment.now().getTime());
  on('2025-01-10');
  const first = await call('decisions.record', queue);
  on('2025-03-01');
  const second = await call('decisions.record', { ...successor, supersedes: [first.id] });
  on('2025-06-01');
  const third = await call('decisions.record', { title: 'Mail goes its own way', why: 'volume', amends: [second.id] });
  const held = async (day) => (await call('decisions.list', { on: day })).map(({ id }) => id);
  expect(await held('2025-01-09')).toEqual([]);
  expect(await held('2025-02-28')).toEqual([first.id]);
  expect(await held('2025-03-01')).toEqual([second.id]);
  expect(await held('2025-06-01')).toEqual([third.id, second.id]);
  expect((await call('decisions.get', { id: second.id })).supersededBy).toMatchObject([
    { id: third.id, partial: true },
  ]);
});

test('an agent’s decision changes nothing until it is approved, and keeps its id', async () => {
  const { call, folder, environment } = scratchMemory(NOTES);
  const first = await call('decisions.record', queue);
  const overMcp = createCore({ environment, host: 'mcp' });
  const proposed = await overMcp.call('decisions.record', { ...successor, supersedes: [first.id] });
  expect(fs.existsSync(path.join(folder, proposed.path))).toBe(false);
  expect(await call('decisions.list', {})).toMatchObject([
    { id: proposed.decision, status: 'proposed', proposal: proposed.id },
    { id: first.id, status: 'accepted', supersededBy: [] },
  ]);
  await call('review.approve', { ids: [proposed.id] });
  expect(await call('decisions.list', {})).toMatchObject([
    { id: proposed.decision, status: 'accepted', proposal: null },
    { id: first.id, status: 'superseded' },
  ]);
});

test('a decision in a log or a crystal is superseded where it lies, without an edit', async () => {
  const { call, folder, commit, git } = scratchMemory({
    'decisions.md': fs.readFileSync(`${SAMPLES}/decisions/decisions.md`),
  });
  fs.cpSync(`${SAMPLES}/crystals`, folder, { recursive: true });
  git('add', '--all');
  const start = commit({ 'x.md': '- x\n' });
  const titled = async (words) => (await call('decisions.list', {})).find(({ title }) => title.includes(words));
  expect(await titled('Print twelve')).toMatchObject({ status: 'superseded', project: 'seedbox' });
  for (const words of ['Print ten', '工具', 'Ladders']) {
    const { id } = await call('decisions.record', {
      title: `Something else ${words.length}`,
      why: 'x',
      supersedes: [(await titled(words)).id],
    });
    expect(await titled(words)).toMatchObject({ status: 'superseded', supersededBy: [{ id, partial: false }] });
  }
  expect((await titled('Print ten')).checkpoint).toMatch(/^\.agent-crystals\/sessions\//);
  expect((await titled('No deposits')).status).toBe('accepted');
  expect(git('diff', '--name-only', '--diff-filter=M', start)).toBe('');
});

test('a local project’s records are read in its folder, and its decisions stay off the repository', async () => {
  const scratch = scratchMemory(NOTES);
  const { call, git } = scratch;
  const paper = fs.readFileSync(`${SAMPLES}/log4brains/docs/adr/20250622-email-the-newsletter.md`, 'utf8');
  const cwd = codeFolder(scratch, {
    '.adr-dir': 'odd/place\n',
    'odd/place/0001-email.md': paper,
    'node_modules/x/adr/1-no.md': paper,
  });
  const [found, ...others] = await call('decisions.list', {});
  expect([found, others]).toMatchObject([{ file: path.join(cwd, 'odd/place/0001-email.md'), project: 'tide' }, []]);
  await expect(call('decisions.record', { ...queue, supersedes: [found.id] })).rejects.toMatchObject({ code: 'usage' });
  const own = await call('decisions.record', { ...successor, supersedes: [found.id] });
  expect(own.place).toBe('machine');
  await call('decisions.record', { ...successor, title: 'Another', cwd, agent: 'codex' });
  expect(git('grep', '--untracked', '-il', '-e', 'Be brief', '-e', 'postgres', '-e', 'tide', '-e', 'another')).toBe(
    'AGENTS.md',
  );
  expect((await call('decisions.list', { project: 'tide' })).map(({ status }) => status)).toEqual([
    'proposed',
    'accepted',
    'superseded',
  ]);
});

test('a checkpoint’s decision can be retired, or given a record that then names the checkpoint', async () => {
  const { call } = scratchMemory(NOTES);
  const decisions = ['Queue jobs in Redis. It is there.', 'Retry three times.'];
  const { path: checkpoint } = await call('journal.checkpoint', { body: 'Queues', project: 'billing', decisions });
  const { id } = await call('decisions.record', queue);
  await call('journal.mark', {
    source: checkpoint,
    line: (await call('decisions.list', {})).at(-1).line,
    state: 'retired',
  });
  expect(await call('decisions.list', {})).toMatchObject([
    { id, checkpoint, remarks: [decisions[0]] },
    { title: decisions[1], status: 'retired', checkpoint },
  ]);
});

test('a cited file is watched from the moment of the decision', async () => {
  const scratch = scratchMemory(NOTES);
  const cwd = codeFolder(scratch, { 'src/queue.ts': 'a\n', 'src/mail.ts': 'b\n', 'src/same.ts': 'c\n' }, 'person');
  const why = 'see `src/mail.ts` and `src/same.ts`';
  const { id } = await scratch.call('decisions.record', { title: 'T', why, evidence: ['src/queue.ts:12'], cwd });
  expect(await scratch.call('decisions.drift', {})).toEqual({});
  fs.writeFileSync(path.join(cwd, 'src/queue.ts'), 'changed\n');
  fs.writeFileSync(path.join(cwd, 'src/same.ts'), 'c\r\n');
  fs.rmSync(path.join(cwd, 'src/mail.ts'));
  expect((await scratch.call('decisions.drift', {}))[id]).toEqual([
    { path: 'src/queue.ts', state: 'changed' },
    { path: 'src/mail.ts', state: 'gone' },
  ]);
  fs.rmSync(cwd, { recursive: true });
  expect(await scratch.call('decisions.drift', {})).toEqual({});
});

test('bad requests write nothing, and a repeated title gets a file of its own', async () => {
  const { call, git } = scratchMemory(NOTES);
  const refusal = (change) => call('decisions.record', { ...queue, ...change }).catch(({ code }) => code);
  expect(await refusal({ title: ' ' })).toBe('usage');
  expect(await refusal({ reviewBy: 'soon' })).toBe('usage');
  expect(await refusal({ supersedes: ['nothing'] })).toBe('not-found');
  expect(await refusal({ checkpoint: '../x.md' })).toBe('not-found');
  expect(await refusal({ why: `the token is ghp_${'aB3dE6gH9jK2mN5pQ8sT1vW4yZ7cF0iL3oR6'}` })).toBe('secret');
  expect(git('status', '--porcelain') + git('rev-list', '--count', 'HEAD')).toBe('1');
  const titles = ['../../Use a template', '../../Use a template', '工具', '???'];
  const recorded = await Promise.all(titles.map((title) => call('decisions.record', { title, why: 'x' })));
  expect((await call('decisions.list', {})).map(({ file }) => file).sort()).toEqual(
    recorded.map(({ path }) => path).sort(),
  );
});

const corpus = (name) => path.resolve(`../shared/corpus/${name}.bundle`);

describe.skipIf(!fs.existsSync(corpus('dotagents')))('the corpus (skipped where ../shared is absent)', () => {
  test('govuk-aws-decisions has its known answers', async () => {
    const all = await scratchMemory({}, { from: corpus('govuk-aws-decisions') }).call('decisions.list', {});
    const numberOf = (id) => path.basename(all.find((each) => each.id === id).file).slice(0, 4);
    const links = all.flatMap(({ id, status, supersededBy }) =>
      supersededBy.map((link) => [numberOf(id), status, numberOf(link.id), link.partial]),
    );
    expect(all).toHaveLength(38);
    expect(links.sort()).toEqual([
      ['0003', 'accepted', '0033', true],
      ['0004', 'superseded', '0015', false],
      ['0010', 'accepted', '0017', true],
    ]);
    expect(all.at(-1).date).toBe('2017-06-30');
  });

  test('a Chinese log is read whole', async () => {
    const { call, read } = scratchMemory({}, { from: corpus('electronic-journey') });
    const all = await call('decisions.list', {});
    expect(all).toHaveLength(read('memory/decisions.md').match(/^## \d/gm).length);
    expect(all.filter(({ choice, dateStated }) => !choice || !dateStated)).toEqual([]);
  });
});

test('an agent’s decision does not make its project local for the person', async () => {
  const { call, git } = scratchMemory({ 'AGENTS.md': '- Be brief.\n' });
  const { id } = await call('decisions.record', { title: 'Use Redis', why: 'Fast.', project: 'shop', agent: 'codex' });
  expect(git('status', '--porcelain', '--untracked-files=all')).not.toContain('proposals');
  await call('review.approve', { ids: [id] });
  expect(await call('journal.checkpoint', { body: 'Caching', project: 'shop' })).toMatchObject({ place: 'memory' });
});

test('a numbered record is found however its number is written', async () => {
  const text = '# 2. Use Kafka\n\n## Status\n\nAccepted\n\n## Decision\n\nKafka.\n';
  const { call } = scratchMemory({ 'decisions/0002-use-kafka.md': text });
  const decisions = await call('decisions.list', {});
  for (const typed of ['2', '0002', 'ADR-002', 'adr 2']) expect(findDecision(decisions, typed).title).toBe('Use Kafka');
  expect(() => findDecision(decisions, 'ADR-003')).toThrow('No decision');
});
