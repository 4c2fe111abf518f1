import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import { describe, expect, test } from 'vitest';
import { scratchMachine } from '#core/testing/scratch-machine';
import { clients } from '#core/actions/agents/clients/index';
import { logFile } from '#core/base/log';
import { addPastSync, updateSyncStatus } from '#core/actions/sync/records';
import { scratchMemory } from '#core/testing/scratch';
import { writeClaudeSession } from '#core/testing/transcripts';
import { asksThePerson } from './ask';
import { isAttended } from './client-process';
import { runHook } from './run-hook';
import { finishSessions } from './finish-sessions';

const MINUTE = 60_000;

async function machineWith(agents, variables = {}) {
  const machine = scratchMachine({}, () => variables);
  const { call, put, at, environment } = machine;
  await call('agents.setup', { agents });
  put('tide/parser.py', '');
  execFileSync('git', ['init', '--quiet', '-b', 'units', at('tide')]);
  const hook = (agent, event, fields = {}) =>
    runHook(environment, {
      agent,
      event,
      parent: 0,
      input: JSON.stringify({ session_id: 'one', cwd: at('tide'), ...fields }),
    });
  const startText = async (agent, fields) =>
    (await hook(agent, 'start', fields)).hookSpecificOutput?.additionalContext ?? '';
  const kinds = async () => (await call('journal.timeline', {})).flatMap(({ kind, status }) => [kind, status]);
  return { ...machine, hook, startText, kinds };
}

test('unfinished work reaches the next agent, redacted', async () => {
  const { hook, startText } = await machineWith(['codex', 'claude']);
  const token = `ghp_${'a1B2c3D4e'.repeat(4)}`;
  await hook('codex', 'start');
  await hook('codex', 'prompt', { prompt: `Convert feet to metres with ${token}` });
  expect(await startText('claude')).toMatch(/Codex left off[^]*Convert feet[^]*before it answered/);
  expect(await hook('codex', 'stop', { last_assistant_message: 'Half of the tables are done.' })).toEqual({});
  const text = await startText('claude', { session_id: 'two' });
  expect(text).toMatch(/Half of the tables[^]*units[^]*parser\.py/);
  expect(text).not.toContain(token);
});

test('the task outlives short answers, also in a session that only carries on', async () => {
  const { hook, startText } = await machineWith(['codex', 'claude']);
  const task = `Port the parser. ${'It reads tide tables. '.repeat(15)}Add no packages. ${'It is old. '.repeat(25)}`;
  for (const prompt of [task, 'yes', 'Keep feet too', 'ok', 'continue']) await hook('codex', 'prompt', { prompt });
  await hook('claude', 'prompt', { session_id: 'two', prompt: 'Carry on where Codex stopped' });
  expect(await startText('codex', { session_id: 'three' })).toContain(
    `Codex stopped\n- First request: ${task.trim()}\n- After that: Keep feet too\n`,
  );
  await hook('claude', 'prompt', { session_id: 'four', prompt: 'Draw the moon' });
  expect(await startText('codex', { session_id: 'three' })).not.toContain('Port the parser');
});

test('a transcript is read after its session has ended, and not by the hook itself', async () => {
  const { hook, call, home, at, environment, folder } = await machineWith(['claude']);
  await call('sessions.on', {});
  writeClaudeSession(home, { id: 'one', cwd: at('tide'), said: ['Plot the tides.'] });
  await hook('claude', 'end');
  expect(await call('sessions.state', {})).toMatchObject({ sessions: 0 });
  await finishSessions(environment, folder);
  expect(await call('sessions.state', {})).toMatchObject({ sessions: 1 });
});

test('a handoff holds the person’s request, and not the context that Gemini CLI puts before it', async () => {
  const { hook, startText } = await machineWith(['gemini', 'claude']);
  await hook('gemini', 'prompt', { prompt: '<hook_context># Resume: old news</hook_context>\n\nPlot the tides' });
  expect(await startText('claude')).toContain('- Last request: Plot the tides\n');
});

test('a reply that reaches Copilot CLI’s transcript after the stop hook starts is still handed on', async () => {
  const { hook, startText, put, at } = await machineWith(['copilot', 'claude']);
  const asked = `${JSON.stringify({ type: 'user.message' })}\n`;
  put('t.jsonl', asked);
  const stopped = hook('copilot', 'stop', { transcriptPath: at('t.jsonl') });
  await new Promise((resolve) => setTimeout(resolve, 200));
  put('t.jsonl', asked + JSON.stringify({ type: 'assistant.message', data: { content: 'Half ported.' } }));
  await stopped;
  expect(await startText('claude')).toContain('- Last reply: Half ported.');
});

test('the start tells of what waits and of a failed sync, but not the unreviewed text', async () => {
  const { call, startText, environment, folder } = await machineWith(['claude']);
  await call('review.propose', { changes: [{ file: 'AGENTS.md', add: 'Use fish.' }], why: 'Seen' });
  const lastFailure = { code: 'network', message: 'The host is down.', at: '2026-03-01T09:00:00.000Z' };
  updateSyncStatus(environment, folder, { lastFailure });
  const text = await startText('claude');
  expect(text).toMatch(/1 change waits[^]*The host is down/);
  expect(text).not.toContain('fish');
});

test('what a pull brings is told at the next prompt, once', async () => {
  const { hook, commit, call, environment, folder } = await machineWith(['gemini']);
  await hook('gemini', 'start');
  commit({ 'personal/about-me.md': '- Moved to Tromsø.\n' });
  addPastSync(environment, folder, {
    at: environment.now().toISOString(),
    sent: 0,
    received: 1,
    arrived: null,
    failure: null,
  });
  await call('agents.refresh', {});
  expect((await hook('gemini', 'prompt')).hookSpecificOutput).toEqual({
    hookEventName: 'BeforeAgent',
    additionalContext: expect.stringContaining('Moved to Tromsø.'),
  });
  expect(await hook('gemini', 'prompt')).toEqual({});
});

test('compaction leaves a checkpoint, and the end closes the run and rolls up a crystal', async () => {
  const { hook, kinds, call, environment, folder, at } = await machineWith(['claude']);
  await hook('claude', 'start');
  expect(await kinds()).toContain('running');
  await hook('claude', 'compact');
  expect(await kinds()).toContain('checkpoint');
  await call('journal.checkpoint', { body: 'Tables converted.', cwd: at('tide') });
  await hook('claude', 'end');
  await finishSessions(environment, folder);
  expect(await kinds()).toEqual(expect.arrayContaining(['completed', 'crystal']));
});

test('a compacted session gets its words back, and they never reach the memory', async () => {
  const { hook, startText, call, environment, folder, at } = await machineWith(['claude']);
  await call('projects.add', { folder: at('tide') });
  await hook('claude', 'start');
  await hook('claude', 'prompt', { prompt: 'A private request' });
  await hook('claude', 'compact');
  expect(await startText('claude', { source: 'compact' })).toContain('A private request');
  await hook('claude', 'end');
  await finishSessions(environment, folder);
  const journal = fs
    .readdirSync(`${folder}/.agent-crystals`, { recursive: true })
    .filter((file) => file.endsWith('.md'));
  expect(journal).toHaveLength(2);
  for (const file of journal)
    expect(fs.readFileSync(`${folder}/.agent-crystals/${file}`, 'utf8')).not.toContain('private request');
});

test('a project that another machine made local stays out of the memory after a plain git pull', async () => {
  const { hook, call, git, folder, at, kinds } = await machineWith(['claude']);
  await call('projects.add', { folder: at('tide') });
  const desktop = scratchMemory({}, { name: 'desktop', from: folder });
  await desktop.call('projects.set', { name: 'tide', mode: 'local' });
  git('pull', '--quiet', '--ff-only', desktop.folder, 'main');
  await hook('claude', 'compact');
  expect(fs.existsSync(`${folder}/.agent-crystals`)).toBe(false);
  expect(await kinds()).toContain('checkpoint');
});

test('the first session in a new project hears the decisions that hold everywhere', async () => {
  const { startText, call } = await machineWith(['claude']);
  await call('decisions.record', { title: 'Keep times in UTC', why: 'Two zones' });
  expect(await startText('claude')).toContain('Keep times in UTC');
});

test('a session that never ended is closed later', async () => {
  const { hook, kinds, clock, environment, folder } = await machineWith(['claude']);
  await hook('claude', 'start');
  clock.offsetMs = 13 * 60 * MINUTE;
  await finishSessions(environment, folder);
  expect(await kinds()).toContain('interrupted');
});

test('a feature that is off, or a project that is ignored, records nothing', async () => {
  const { hook, startText, call, kinds } = await machineWith(['claude']);
  for (const feature of ['runs', 'handoff']) await call('agents.setHook', { feature, enabled: false });
  await hook('claude', 'start');
  await hook('claude', 'stop', { last_assistant_message: 'Private.' });
  await call('agents.setHook', { feature: 'handoff', enabled: true });
  expect(await startText('claude', { session_id: 'two' })).toBe('');
  await call('projects.set', { name: 'tide', mode: 'ignored' });
  await hook('claude', 'compact');
  expect((await kinds()).filter((kind) => kind === 'running' || kind === 'checkpoint')).toEqual([]);
});

test('trouble is logged and answered with nothing', async () => {
  const { hook, environment, folder } = await machineWith(['claude']);
  expect(await runHook(environment, { agent: 'claude', event: 'stop', parent: 0, input: '{"cwd": 3' })).toEqual({});
  expect(await hook('clyde', 'start')).toEqual({});
  fs.rmSync(folder, { recursive: true });
  expect(await hook('claude', 'start')).toEqual({});
  expect(fs.readFileSync(logFile(environment), 'utf8')).toMatch(/no hook "clyde start"[^]*no memory/);
});

describe('asking for a checkpoint', () => {
  test('waits for several turns and 45 minutes, spares a question, and asks about style once', async () => {
    const { hook, clock } = await machineWith(['claude'], { CLAUDE_CODE_ENTRYPOINT: 'cli' });
    const stop = async (reply = 'Done.', fields = {}) =>
      (await hook('claude', 'stop', { last_assistant_message: reply, ...fields })).reason;
    for (let turn = 0; turn < 3; turn++) expect(await stop()).toBeUndefined();
    expect(await stop('Metres or feet?')).toBeUndefined();
    expect(await stop()).toMatch(/checkpoint[^]*at most three/);
    expect(await stop('Saved.', { stop_hook_active: true })).toBeUndefined();
    clock.offsetMs = 44 * MINUTE;
    for (let turn = 0; turn < 6; turn++) expect(await stop()).toBeUndefined();
    clock.offsetMs = 46 * MINUTE;
    expect(await stop()).toMatch(/checkpoint(?![^]*three)/);
  });

  test('a checkpoint that the agent has made puts the request off by 45 minutes', async () => {
    const { hook, call, at, clock } = await machineWith(['claude'], { CLAUDE_CODE_ENTRYPOINT: 'cli' });
    const stop = async () => (await hook('claude', 'stop', { last_assistant_message: 'Done.' })).reason;
    await stop();
    await call('journal.checkpoint', { body: 'Tables converted.', cwd: at('tide') });
    clock.offsetMs = 44 * MINUTE;
    for (let turn = 0; turn < 6; turn++) expect(await stop()).toBeUndefined();
    clock.offsetMs = 46 * MINUTE;
    expect(await stop()).toContain('checkpoint');
  });

  test.each([
    [['codex'], true, {}, true],
    [['codex', '-p', 'work'], true, {}, true],
    [['claude', '-p', 'x'], true, {}, false],
    [['cursor', '-p', 'x'], true, { CURSOR_VERSION: '3.20' }, false],
    [['codex', 'exec', 'x'], true, {}, false],
    [['node', 'gemini', '--prompt=x'], true, {}, false],
    [['claude'], false, {}, false],
    [['claude'], true, { CLAUDE_CODE_ENTRYPOINT: 'sdk-cli' }, false],
    [['copilot'], true, { CI: '1' }, false],
  ])('%j with terminal %s and %j is attended: %s', (words, hasTerminal, variables, expected) => {
    const client = clients[words.find((word) => word in clients)];
    expect(isAttended({ variables }, client, { words, hasTerminal })).toBe(expected);
  });

  test.each([
    ['Which one?\n\n1. A\n2. B', true],
    ['Let me know which you prefer.', true],
    ['Fixed `a?.b`, see https://example.com/?q=1', false],
  ])('%j asks the person: %s', (reply, expected) => expect(asksThePerson(reply)).toBe(expected));
});

describe('documented formats', () => {
  test('Cursor gets the brief at the start, and its echo of the Claude hooks is silent', async () => {
    const { hook, at, put, startText } = await machineWith(['cursor', 'claude'], { CURSOR_VERSION: '3.20' });
    const given = { conversation_id: 'c', cwd: undefined, workspace_roots: [at('tide')], cursor_version: '3.20' };
    expect((await hook('cursor', 'start', given)).additional_context).toContain('concrete scene');
    put(
      't.jsonl',
      JSON.stringify({ role: 'assistant', message: { content: [{ type: 'text', text: 'Tables done.' }] } }),
    );
    const stop = () =>
      hook('cursor', 'stop', { ...given, status: 'completed', loop_count: 0, transcript_path: at('t.jsonl') });
    for (let turn = 0; turn < 3; turn++) await stop();
    expect((await stop()).followup_message).toContain('checkpoint');
    expect(await hook('claude', 'start', given)).toEqual({});
    expect(await startText('claude')).toContain('Tables done.');
  });

  test('Hermes gets the brief on its first turn only', async () => {
    const { hook, startText } = await machineWith(['hermes', 'claude']);
    expect(
      (await hook('hermes', 'start', { extra: { is_first_turn: true, user_message: 'Plot tides' } })).context,
    ).toContain('concrete scene');
    expect(await hook('hermes', 'start', { extra: { is_first_turn: false, user_message: 'In blue' } })).toEqual({});
    await hook('hermes', 'stop', { extra: { assistant_response: 'Plotted.' } });
    expect(await startText('claude')).toMatch(/In blue[^]*Plot tides[^]*Plotted/);
  });
});

test('a prompt brings the dead end or rejected option that it tries again, once, unless recall is off', async () => {
  const { hook, call, at } = await machineWith(['claude']);
  const cwd = at('tide');
  await call('journal.checkpoint', {
    body: 'Speed.',
    deadEnds: ['Caching tide tables in Redis: they went stale.'],
    cwd,
  });
  const rejected = [{ option: 'MongoDB', reason: 'No joins.' }];
  await call('decisions.record', { title: 'Keep readings in SQLite', why: 'One file.', rejected, cwd });
  const added = async (prompt, session_id = 'one') =>
    (await hook('claude', 'prompt', { prompt, session_id })).hookSpecificOutput?.additionalContext;
  expect(await added('Plot the tides')).toBeUndefined();
  expect(await added('Put a redis cache before the tables')).toMatch(/Dead end.*they went stale/);
  expect(await added('Put a redis cache before the tables')).toBeUndefined();
  expect(await added('Shall we move to mongo?')).toMatch(/Rejected: “MongoDB”.*No joins/);
  expect(await added('Cache it in Redis', 'two')).toContain('Dead end');
  await call('agents.setHook', { feature: 'recall', enabled: false });
  expect(await added('Cache it in Redis', 'three')).toBeUndefined();
});
