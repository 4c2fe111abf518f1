import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { MASK } from '#shared/safety/secret-shapes';
import { loadSessions } from '#core/testing/load-sessions';
import { scratchMemory } from '#core/testing/scratch';
import { claudeRecords, writeClaudeSession } from '#core/testing/transcripts';
import { derivedFolder, sessionsFolder } from './places';

const TOKEN = `ghp_${'a1B2c3D4e5F6'.repeat(3)}`;

function machine() {
  const scratch = scratchMemory({ 'AGENTS.md': '- Use pnpm.\n' });
  const { home, context } = scratch;
  const project = (name) => (fs.mkdirSync(path.join(home, name), { recursive: true }), path.join(home, name));
  const say = (id, said, name = 'shop') => writeClaudeSession(home, { id, cwd: project(name), said });
  const steps = async () =>
    (await loadSessions(context)).map((session) => session.steps.map(({ kind, text }) => `${kind}: ${text}`));
  /** Every file of the home that holds these words, in any letter case, other than the client's own. */
  const holders = (words) =>
    fs
      .readdirSync(home, { recursive: true })
      .filter((name) => !name.startsWith('.claude') && fs.statSync(path.join(home, name)).isFile())
      .filter((name) => fs.readFileSync(path.join(home, name), 'utf8').toLowerCase().includes(words.toLowerCase()));
  return { ...scratch, project, say, steps, holders };
}

const user = (content, more = {}) => ({ record: { type: 'user', message: { content }, ...more } });
const result = (content) => user([{ type: 'tool_result', content }]);

test('nothing is read before consent or after it is withdrawn, and what was kept outlives its transcript', async () => {
  const { call, context, say, steps } = machine();
  const file = say('one', ['Paint the shed green.']);
  expect(await steps()).toEqual([]);
  expect(await call('sessions.state', {})).toMatchObject({ on: false, sources: [{ agent: 'claude', files: 1 }] });
  expect(fs.existsSync(sessionsFolder(context))).toBe(false);

  expect(await call('sessions.on', {})).toMatchObject({ on: true, sessions: 1 });
  if (process.platform !== 'win32') expect(fs.statSync(sessionsFolder(context)).mode & 0o777).toBe(0o700);
  fs.rmSync(file);
  expect(await steps()).toEqual([['person: Paint the shed green.']]);
  await call('sessions.off', {});
  say('two', ['Oil the gate.']);
  expect(await call('sessions.list', {})).toMatchObject([{ id: 'one', project: 'shop', turns: 1 }]);
});

test("the person's words are told from all else that Claude Code records in their name", async () => {
  const { call, say, steps } = machine();
  const refusal = "The user doesn't want to proceed with this tool use. To tell you how to proceed, the user said:\n";
  say('one', [
    '<command-name>/clear</command-name>\n<command-args></command-args>',
    '<ide_opened_file>a.ts</ide_opened_file>Why does it fail?\n\nTypeError: x is null\n    at run (a.ts:3:1)',
    { tool: 'Bash', input: { command: 'npm install' } },
    result('added 3 packages'),
    result(`${refusal}no, use pnpm`),
    result(`${refusal}The user wants to clarify these questions.`),
    '[Request interrupted by user]',
    user('The story so far.', { isCompactSummary: true }),
    user('# A skill', { isMeta: true }),
    user('Search the tree.', { isSidechain: true }),
    { tool: 'Edit', input: { file_path: 'a.ts' } },
    { tool: 'Read', input: { file_path: 'b.ts' } },
    { tool: 'Skill', input: { skill: 'release' } },
    { reply: 'Mended.' },
    '<command-message>review</command-message>\n<command-name>/review</command-name>\n<command-args>be brief</command-args>',
  ]);
  say('ours', ['Tighten this file.'], 'coppice-assistant-x1');
  await call('sessions.on', {});
  expect(await steps()).toEqual([
    [
      'person: Why does it fail?',
      'pasted: TypeError: x is null\n    at run (a.ts:3:1)',
      'command: npm install',
      'person: no, use pnpm',
      'write: a.ts',
      'skill: release',
      'agent: Mended.',
      'person: be brief',
      'skill: review',
    ],
  ]);
});

test('a growing transcript is read from its last exchange on, and a cut line is counted until it is whole', async () => {
  const { call, say, steps } = machine();
  const file = say('one', ['First.', { reply: 'Alpha.' }, 'Second.', { reply: 'Beta.' }, { reply: 'Gamma.' }]);
  const whole = fs.readFileSync(file, 'utf8');
  fs.writeFileSync(file, whole.slice(0, -20));
  expect(await call('sessions.on', {})).toMatchObject({ passedOver: 1 });
  fs.writeFileSync(file, whole.replace('First.', 'Never.'));
  expect(await steps()).toEqual([
    ['person: First.', 'agent: Alpha.', 'person: Second.', 'agent: Beta.', 'agent: Gamma.'],
  ]);
  expect(await call('sessions.state', {})).toMatchObject({ passedOver: 0 });

  say('one', ['Written anew, and longer than all that came before. '.repeat(40), 'Third.']);
  expect((await steps())[0]).toContain('person: Third.');
});

test('a fork is counted once, and the same words in another session are not taken for one', async () => {
  const { call, home, project, say, steps } = machine();
  const first = { id: 'one', cwd: project('shop'), said: ['Add a test.', { reply: 'Added.' }] };
  const fork = { ...first, id: 'fork', at: '2026-03-03T09:00:00Z', said: ['Now the docs.'] };
  writeClaudeSession(home, first);
  say('two', ['Add a test.']);
  await call('sessions.on', {});
  writeClaudeSession(home, fork, [...claudeRecords(first), ...claudeRecords(fork)]);
  expect(await steps()).toEqual([
    ['person: Add a test.', 'agent: Added.', 'person: Now the docs.'],
    ['person: Add a test.'],
  ]);
  expect(await call('sessions.show', { id: 'fork' })).toMatchObject({ id: 'one', turns: 2 });
});

test("neither a secret nor an ignored project's words are kept, and forgetting leaves no quote", async () => {
  const { call, project, say, steps, holders } = machine();
  await call('projects.add', { folder: project('clinic'), mode: 'ignored' });
  say('hidden', ['The patient is called Marmaduke.'], 'clinic/notes');
  say('strayed', ['Look next door.', user('Marmaduke again.', { cwd: project('clinic') })]);
  say('open', [
    `Deploy the quince with ${TOKEN}`,
    { tool: 'Bash', input: { command: `${'x '.repeat(490)}${TOKEN}` } },
    { reply: `I used ${TOKEN} for it.` },
  ]);
  await call('sessions.on', {});
  await call('search.find', { words: 'quince' });
  expect(await steps()).toEqual([
    [`person: Deploy the quince with ${MASK}`, `command: ${'x '.repeat(490)}${MASK}…`, `agent: I used ${MASK} for it.`],
  ]);
  expect([...holders(TOKEN.slice(0, 12)), ...holders('Marmaduke')]).toEqual([]);
  expect(holders('quince')).not.toEqual([]);
  expect(await call('sessions.forget', {})).toMatchObject({ on: false, sessions: 0 });
  expect(await steps()).toEqual([]);
  expect(holders('quince')).toEqual([]);
});

test('a project that turns ignored loses its sessions at once, and gets them back with its mode', async () => {
  const { call, context, project, say, steps, holders } = machine();
  say('one', ['Prune the medlar.']);
  await call('sessions.on', {});
  fs.mkdirSync(derivedFolder(context), { recursive: true });
  fs.writeFileSync(path.join(derivedFolder(context), 'quotes'), 'medlar');
  await call('projects.add', { folder: project('shop'), mode: 'ignored' });
  expect(holders('medlar')).toEqual([]);
  expect(await steps()).toEqual([]);
  await call('projects.set', { name: 'shop', mode: 'local' });
  expect(await steps()).toEqual([['person: Prune the medlar.']]);
});

test('a session in a worktree that is gone is still known as its project’s when that turns ignored', async () => {
  const { call, git, home, project, say, steps } = machine();
  git('clone', '--quiet', '.', project('shop'));
  git('-C', project('shop'), 'worktree', 'add', '--quiet', path.join(home, 'spike'));
  say('one', ['Prune the medlar.'], 'spike');
  await call('sessions.on', {});
  fs.rmSync(path.join(home, 'spike'), { recursive: true });
  await call('projects.add', { folder: project('shop'), mode: 'ignored' });
  expect(await steps()).toEqual([]);
});

test('a lost catalogue is made again from the kept conversations', async () => {
  const { call, context, say, steps } = machine();
  const file = say('one', ['Oil the gate.']);
  await call('sessions.on', {});
  fs.rmSync(file);
  fs.writeFileSync(path.join(sessionsFolder(context), 'catalogue.json'), '{"sess');
  expect(await steps()).toEqual([['person: Oil the gate.']]);
});
