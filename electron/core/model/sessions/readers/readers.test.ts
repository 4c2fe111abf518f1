import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { scratchMemory } from '#core/testing/scratch';
import { writeLines } from '#core/testing/transcripts';
import { loadSessions } from '#core/testing/load-sessions';

const fixtures = path.resolve(import.meta.dirname, '../../../../../e2e/fixtures/transcripts');
const timestamp = '2026-03-02T09:00:00Z';

function machine() {
  const { home, call, context } = scratchMemory({ 'AGENTS.md': '- Use pnpm.\n' });
  const write = (file, records) => writeLines(path.join(home, file), records);
  const copy = (name, folder) => fs.cpSync(path.join(fixtures, name), path.join(home, folder, name));
  async function read() {
    await call('sessions.on', {});
    const sessions = await loadSessions(context);
    return sessions.map(({ id, project, steps }) => [
      id,
      project,
      ...steps.map(({ kind, text }) => `${kind}: ${text}`),
    ]);
  }
  const faults = async () => (await call('agents.doctor', {})).filter(({ check }) => check === 'transcripts');
  return { home, call, write, copy, read, faults };
}

const line = (type, payload) => ({ timestamp, type, payload });
const header = (id, more = {}) => line('session_meta', { id, cwd: '/code/shop', ...more });
const item = (type, more) => line('event_msg', { type: 'item_completed', item: { type, ...more } });
const asked = (message) => line('event_msg', { type: 'user_message', message });
const rollout = (id) => `.codex/sessions/2026/03/02/rollout-${id}.jsonl`;

test('Codex: each message and command is kept once, without injected context or subagents', async () => {
  const { write, read } = machine();
  write(rollout('a'), [
    header('a'),
    line('response_item', { type: 'message', role: 'user', content: [{ text: 'Injected rules.' }] }),
    item('UserMessage', { id: 'u', content: [{ text: 'Paint the shed.' }] }),
    line('response_item', { type: 'function_call', name: 'exec_command', arguments: '{"cmd":"ls"}' }),
    item('CommandExecution', { command: ['/bin/bash', '-lc', 'ls'] }),
    item('CommandExecution', { command: ['/bin/bash', '-lc', 'cat ~/.agents/skills/release/SKILL.md'] }),
    line('response_item', { type: 'custom_tool_call', name: 'apply_patch', input: '*** Update File: a.ts\n+x' }),
    item('AgentMessage', { content: [{ text: 'Painted.' }] }),
    line('compacted', { message: 'The story so far.' }),
  ]);
  write(rollout('b'), [header('b', { source: { subagent: 'review' } }), asked('Review it.')]);
  expect(await read()).toEqual([
    ['a', 'shop', 'person: Paint the shed.', 'command: ls', 'skill: release', 'write: a.ts', 'agent: Painted.'],
  ]);
});

test('Codex: a fork joins its origin, with or without a copy of it, and a compressed transcript is read', async () => {
  const { write, copy, read } = machine();
  const origin = [header('a'), asked('Paint the shed.')];
  write(rollout('a'), origin);
  await read();
  write(rollout('b'), [header('b', { forked_from_id: 'a' }), ...origin, asked('In green.')]);
  await read();
  write(rollout('c'), [header('c', { forked_from_id: 'b' }), asked('And the door.')]);
  copy('rollout-packed.jsonl.zst', '.codex/archived_sessions');
  expect(await read()).toEqual([
    ['packed', 'shop', 'person: Oil the gate.'],
    ['a', 'shop', 'person: Paint the shed.', 'person: In green.', 'person: And the door.'],
  ]);
});

test('Gemini CLI: the records are replayed', async () => {
  const { home, write, read } = machine();
  const said = (id, type, content, more = {}) => ({ id, timestamp, type, content, ...more });
  write('.gemini/tmp/shop/chats/session-1.jsonl', [
    { sessionId: 'g', projectHash: 'x', kind: 'main' },
    said('0', 'user', [{ text: '<session_context>This is the Gemini CLI.</session_context>' }]),
    said('1', 'user', [{ text: 'Paint the shed.' }]),
    said('2', 'gemini', ''),
    said('2', 'gemini', '', { toolCalls: [{ name: 'run_shell_command', args: { command: 'ls' } }] }),
    said('3', 'user', [{ functionResponse: { response: { output: 'a.ts' } } }]),
    said('4', 'user', [{ text: 'Burn it.' }]),
    said('5', 'gemini', 'Burnt.'),
    { $rewindTo: '4' },
    said('6', 'gemini', 'Pai'),
    said('7', 'gemini', 'Stray.'),
    { $patch: { updates: [{ id: '6', content: 'Painted.' }], removeIds: ['7'] } },
    { $set: { lastUpdated: timestamp } },
  ]);
  fs.writeFileSync(path.join(home, '.gemini/tmp/shop/.project_root'), '/code/shop');
  expect(await read()).toEqual([['g', 'shop', 'person: Paint the shed.', 'command: ls', 'agent: Painted.']]);
});

test('Copilot CLI: what a skill or a subagent said is left out', async () => {
  const { write, read } = machine();
  const event = (type, data) => ({ type, data, timestamp });
  write('.copilot/session-state/c/events.jsonl', [
    event('session.start', { sessionId: 'c', context: { cwd: '/code/shop' } }),
    event('user.message', { content: 'Paint the shed.', transformedContent: 'It is noon. Paint the shed.' }),
    event('user.message', { content: 'How to release', source: 'skill-release' }),
    event('assistant.message', { content: '', toolRequests: [{ name: 'edit', arguments: { path: 'a.ts' } }] }),
    event('assistant.message', { content: 'Searching.', parentToolCallId: 't' }),
    event('assistant.message', { content: 'Painted.' }),
  ]);
  expect(await read()).toEqual([['c', 'shop', 'person: Paint the shed.', 'write: a.ts', 'agent: Painted.']]);
});

test('OpenCode: the database is read, and then what its log adds', async () => {
  const { copy, read } = machine();
  const first = ['ses_a', 'shop', 'person: Paint the shed.', 'command: ls'];
  copy('opencode.db', '.local/share/opencode');
  expect(await read()).toEqual([first]);
  copy('opencode.db-wal', '.local/share/opencode');
  expect(await read()).toEqual([[...first, 'agent: Painted.']]);
});

test('the doctor names a format that cannot be read, and not a session in which nothing was said', async () => {
  const { write, read, faults } = machine();
  write('.claude/projects/shop/empty.jsonl', [{ type: 'summary' }, { type: 'system' }, { type: 'novelty' }]);
  await read();
  expect(await faults()).toEqual([]);
  write('.claude/projects/shop/new.jsonl', [{ kind: 'human', says: 'Paint the shed.' }]);
  write('.local/share/opencode/opencode.db', [{ not: 'a database at all' }]);
  const messages = (await faults()).map(({ message }) => message).sort();
  expect(messages).toEqual([
    expect.stringMatching(/Claude Code cannot be read.*new\.jsonl: its format/),
    expect.stringMatching(/OpenCode cannot be read.*opencode\.db: it is damaged/),
  ]);
});
