import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { scratchMemory } from '#core/testing/scratch';
import { writeClaudeSession } from '#core/testing/transcripts';

const DAY = 86_400_000;
const npm = { tool: 'Bash', input: { command: 'npm install' } };

async function machine(files = { 'AGENTS.md': '- Write in British English.\n' }) {
  const scratch = scratchMemory(files);
  const { home, call } = scratch;
  let count = 0;
  /** By default each session is a day after the last, and later than the memory's commit. */
  function say(said, project = 'shop', at = new Date(Date.now() + (count + 1) * DAY).toISOString()) {
    const cwd = path.join(home, project);
    fs.mkdirSync(cwd, { recursive: true });
    writeClaudeSession(home, { id: `s${count++}`, cwd, at, said });
  }
  const holders = (words) =>
    fs
      .readdirSync(home, { recursive: true })
      .filter((name) => !name.startsWith('.claude') && fs.statSync(path.join(home, name)).isFile())
      .filter((name) => fs.readFileSync(path.join(home, name), 'utf8').includes(words));
  const entry = async (words) => (await call('garden.entries', {})).find(({ text }) => text.includes(words));
  const ignored = async (words) => (await entry(words)).flags.find(({ kind }) => kind === 'ignored');
  await call('sessions.on', {});
  return { ...scratch, say, holders, entry, ignored, lessons: () => call('lessons.list', {}) };
}

test('a lesson becomes an entry in any wording, and forgetting leaves no quote anywhere', async () => {
  const { call, say, lessons, entry, holders } = await machine();
  say(['can you add a test for the zeppelin?']);
  expect(await lessons()).toEqual([]);
  say(['Do we have tests for the zeppelin?']);
  const [{ id, ...lesson }] = await lessons();
  expect(lesson).toMatchObject({ sessions: 2, scope: 'everywhere', entry: null, quotes: [{ project: 'shop' }, {}] });

  const proposed = await call('lessons.propose', { id: id.slice(0, 8) });
  await expect(call('lessons.propose', { id })).rejects.toMatchObject({ code: 'no-change' });
  await call('review.decide', { id: proposed.id, verdicts: [{ n: 1, accept: true, text: 'Prove each fix.' }] });
  expect(await lessons()).toMatchObject([{ id, proposal: null, entry: (await entry('Prove each fix.')).id }]);

  expect(holders('zeppelin')).not.toEqual([]);
  await call('sessions.forget', {});
  expect(await lessons()).toEqual([]);
  expect(await entry('Prove each fix.')).not.toHaveProperty('evidence');
  expect(holders('zeppelin')).toEqual([]);
});

test('a lesson does not join the subject of a file’s last section', async () => {
  const { call, say, lessons, read } = await machine({ 'AGENTS.md': '# Rules\n\n## Formatting\n\n- No tables.\n' });
  for (const said of ['can you add a test for the zeppelin?', 'Do we have tests for the zeppelin?']) say([said]);
  const { id } = await call('lessons.propose', { id: (await lessons())[0].id, text: 'Prove each fix.' });
  await call('review.approve', { ids: [id] });
  expect(read('AGENTS.md')).toMatch(/No tables\.\n\n## Lessons\n\n- Prove each fix\.\n$/);
});

test('a dismissal outlasts newer and older quotes, until it is taken back', async () => {
  const { call, say, lessons } = await machine();
  for (const said of ['Never round the prices.', "don't round prices"]) say([said]);
  const [{ id, scope }] = await lessons();
  expect(scope).toBe('project:shop');
  await call('lessons.dismiss', { id });
  say(['do not round the prices']);
  say(["please don't round the prices"], 'shop', '2020-01-01T09:00:00Z');
  expect(await lessons()).toEqual([]);
  await call('lessons.restore', { id });
  expect(await lessons()).toMatchObject([{ sessions: 4 }]);
  await expect(call('lessons.dismiss', { id: 'zz' })).rejects.toMatchObject({ code: 'not-found' });
});

test("a local project's lesson stays out of the repository when it is approved", async () => {
  const { call, context, home, say, lessons, holders } = await machine();
  say(['Never round the prices.']);
  await call('projects.add', { folder: path.join(home, 'shop'), mode: 'local' });
  const [{ id }] = await lessons();
  await call('review.approve', { ids: [(await call('lessons.propose', { id, text: 'Keep every penny.' })).id] });
  const places = holders('every penny').map((name) => path.join(home, name));
  expect(places.some((file) => file.endsWith('notes.md'))).toBe(true);
  expect(places.filter((file) => file.startsWith(context.folder()))).toEqual([]);
  expect(await lessons()).toEqual([]);
});

test('a routine becomes a skill, which shows when it was last used', async () => {
  const { call, say, lessons, entry } = await machine();
  for (const said of ['review the changes in this branch', 'can you review this PR?']) say([said]);
  const [{ id, kind, skill }] = await lessons();
  expect(kind).toBe('routine');
  await expect(call('lessons.propose', { id, skill: '../up' })).rejects.toMatchObject({ code: 'usage' });
  await call('review.approve', { ids: [(await call('lessons.propose', { id, skill })).id] });
  const made = await entry('Review the changes');
  expect(made).toMatchObject({ file: 'skills/review-branch/SKILL.md', evidence: { used: 0, lastAt: null }, flags: [] });
  expect(await lessons()).toMatchObject([{ entry: made.id }]);
  say(['have a look', { tool: 'Skill', input: { skill } }], 'shop', '2031-01-01T09:00:00Z');
  expect((await entry('Review the changes')).evidence).toMatchObject({ used: 1, lastAt: '2031-01-01T09:00:01.000Z' });
});

test('evidence counts only what came after the rule, and silence raises no flag', async () => {
  const { call, say, lessons, entry, ignored } = await machine({
    'AGENTS.md': '- Use pnpm.\n- Write in British English.\n',
  });
  say(['set it up', npm, 'no, use pnpm'], 'shop', '2001-01-01T09:00:00Z');
  expect((await entry('pnpm')).evidence).toEqual({ saidAgain: 0, broken: 0, lastAt: null });
  say(['set it up', npm]);
  expect(await ignored('pnpm')).toBeUndefined();
  say(['add a router', npm, 'use pnpm, not npm']);
  const rule = await entry('pnpm');
  expect(rule.evidence).toMatchObject({ saidAgain: 1, broken: 2 });
  expect(await ignored('pnpm')).toMatchObject({ cause: 'wording', quote: 'Use pnpm.' });
  expect(await lessons()).toMatchObject([{ entry: rule.id }]);
  expect(await entry('British')).toMatchObject({ flags: [], evidence: { saidAgain: 0, broken: 0, lastAt: null } });
  await call('sessions.off', {});
  expect(await ignored('pnpm')).toBeUndefined();
});

test.each([
  [
    'cut',
    {
      'memory/MEMORY.md': `${Array.from({ length: 205 }, (_, n) => `- [Note ${n}](n${n}.md)\n`).join('')}- Use pnpm.\n`,
    },
  ],
  ['scope', { 'AGENTS.md': '- Be kind.\n', 'projects/blog/notes.md': '- Use pnpm.\n' }],
  ['contradicted', { 'AGENTS.md': '- Use pnpm to install packages.\n- Use npm to install packages.\n' }],
])('the cause of an ignored rule can be: %s', async (cause, files) => {
  const { say, ignored } = await machine(files);
  say(['set it up', npm, 'no, use pnpm']);
  expect(await ignored('pnpm')).toMatchObject({ cause });
});

test("one project's rule is not broken by what is run in another", async () => {
  const { say, entry } = await machine({ 'AGENTS.md': '- Be kind.\n', 'projects/blog/notes.md': '- Use pnpm.\n' });
  say(['set it up', npm, npm]);
  say(['set it up', npm], 'blog');
  expect((await entry('pnpm')).evidence).toMatchObject({ broken: 1 });
});
