import fs from 'node:fs';
import { describe, expect, test } from 'vitest';
import { clients } from '#core/actions/agents/clients/index';
import { clientFolder } from '#core/actions/agents/site';
import { scratchMachine } from '#core/testing/scratch-machine';
import { clientProcess, isAttended } from './client-process';
import { parsePayload } from './payload';
import { runHook } from './run-hook';

const bullets = (count, text) => Array.from({ length: count }, (_, index) => `- ${text} ${index}.\n`).join('');

async function machineWith(agents, files = {}) {
  const machine = scratchMachine(files);
  const { call, put, at, environment } = machine;
  await call('agents.setup', { agents });
  put('tide/parser.py', '');
  await call('projects.add', { folder: at('tide') });
  const hook = (agent, event, fields = {}, changed = {}) =>
    runHook(
      { ...environment, ...changed },
      { agent, event, parent: 0, input: JSON.stringify({ session_id: 'one', cwd: at('tide'), ...fields }) },
    );
  return { ...machine, hook };
}

test('Codex is given what fits its limit in bytes, and the open work before long notes', async () => {
  const notes = { 'projects/tide/notes.md': bullets(150, 'Таблицы приливов хранятся в метрах') };
  const { hook, call, at } = await machineWith(['codex', 'claude'], notes);
  await call('journal.checkpoint', { body: 'Перевод таблиц.', nextActions: ['Проверить футы'], cwd: at('tide') });
  const told = async (agent) => (await hook(agent, 'start')).hookSpecificOutput.additionalContext;
  const text = await told('codex');
  expect(Buffer.byteLength(text)).toBeLessThanOrEqual(9000);
  expect(text).toMatch(/notes\.md[^]*Проверить футы/);
  expect(await told('claude')).toContain('метрах 149.');
});

describe('Hermes', () => {
  const long = { 'AGENTS.md': bullets(300, 'Keep the tide tables of this harbour in metres') };

  test('gets a long brief whole, and within a limit of the person’s own is told where the rest is', async () => {
    const { hook, load, put, faults } = await machineWith(['hermes'], long);
    expect((await hook('hermes', 'start')).context).toMatch(/metres 0\.[^]*metres 299\.[^]*concrete scene/);
    expect(await faults()).toEqual([]);
    put('.hermes/config.yaml', load('.hermes/config.yaml').replace('max_chars: 100000', 'max_chars: 12_000'));
    const { context } = await hook('hermes', 'start', { session_id: 'two', extra: { user_message: 'Plot' } });
    expect(context.length).toBeLessThanOrEqual(12_000);
    expect(fs.readFileSync(/Read all of it now, in (.*)\.\)/.exec(context)[1], 'utf8')).toContain('metres 299.');
    expect(await faults()).toMatchObject([{ check: 'brief', message: expect.stringContaining('only 12000') }]);
  });

  test('as the first release set it up, is kept within 10,000 characters until a repair', async () => {
    const { hook, load, put, call } = await machineWith(['hermes'], long);
    put('.hermes/config.yaml', load('.hermes/config.yaml').replace(/ +output_spill:\n.*\n/, ''));
    expect((await hook('hermes', 'start')).context.length).toBeLessThanOrEqual(10_000);
    await call('agents.repair', {});
    expect((await hook('hermes', 'start', { session_id: 'two' })).context).toContain('metres 299.');
  });

  test('gets the brief again once its conversation has lost it', async () => {
    const { hook } = await machineWith(['hermes']);
    const { context } = await hook('hermes', 'start');
    const later = (message) =>
      hook('hermes', 'start', { extra: { is_first_turn: false, conversation_history: [message] } });
    expect(await later({ role: 'user', content: 'Plot', api_content: `Plot\n\n${context}` })).toEqual({});
    expect((await later({ role: 'user', content: 'A summary' })).context).toContain('concrete scene');
  });

  test('hands on the person’s request from its gateway’s project, and not a subagent’s', async () => {
    const { hook, at, put, environment } = await machineWith(['hermes', 'claude']);
    put('.hermes/hermes-agent/run.py', '');
    const gateway = { variables: { ...environment.variables, TERMINAL_CWD: at('tide') } };
    const turn = (session_id, extra) =>
      hook('hermes', 'start', { session_id, cwd: at('.hermes/hermes-agent'), extra }, gateway);
    await turn('one', { user_message: 'Plot the tides', platform: 'telegram' });
    await turn('two', { user_message: 'List the files', platform: 'subagent' });
    const told = (await hook('claude', 'start')).hookSpecificOutput.additionalContext;
    expect(told).toContain('Plot the tides');
    expect(told).not.toContain('List the files');
  });

  test('lives in the local application data on Windows', () => {
    const windows = { platform: 'win32', home: 'C:\\Users\\jo', variables: { LOCALAPPDATA: 'D:\\Local' } };
    expect(clientFolder(windows, { agent: 'hermes', variables: {} })).toMatch(/^D:\\Local[\\/]hermes$/);
  });
});

describe('Cursor', () => {
  test('gets the brief with a prompt that overtakes the start, once, and dead ends at any prompt', async () => {
    const { hook, call, at } = await machineWith(['cursor']);
    await call('journal.checkpoint', {
      body: 'Speed.',
      deadEnds: ['Caching tide tables in Redis: stale.'],
      cwd: at('tide'),
    });
    const prompt = (text) => hook('cursor', 'prompt', { prompt: text });
    expect(await prompt('Plot')).toEqual({ continue: true, additional_context: expect.stringContaining('concrete') });
    expect(await prompt('In blue')).toEqual({});
    expect((await prompt('Put a redis cache before the tables')).additional_context).toContain('Dead end');
  });

  test('is in the project that its variable names, and in none when no folder is open', async () => {
    const { hook, call, at, environment } = await machineWith(['cursor']);
    await call('journal.checkpoint', { body: 'Tables converted.', cwd: at('tide') });
    const variables = { ...environment.variables, CURSOR_PROJECT_DIR: at('tide') };
    const garbled = await hook('cursor', 'start', { cwd: undefined, workspace_roots: [at('t?de')] }, { variables });
    expect(garbled.additional_context).toContain('Tables converted.');
    await hook('cursor', 'start', { session_id: 'two', cwd: undefined, workspace_roots: [] }, { cwd: at('.cursor') });
    expect(JSON.stringify(await call('projects.list', {}))).not.toContain('cursor');
  });

  test('has the slash before a drive taken off, and a byte-order mark', () => {
    expect(parsePayload('\uFEFF{"workspace_roots": ["/c:/Users/jo/tide"]}').cwd).toBe('c:/Users/jo/tide');
  });

  test('is told by a repair to name its workspace to the server, and keeps what the person added', async () => {
    const { call, load, put, faults } = await machineWith(['cursor']);
    const server = () => JSON.parse(load('.cursor/mcp.json')).mcpServers.coppice;
    const released = { ...server(), args: ['mcp', '--agent', 'cursor'], env: { A: '1' } };
    put('.cursor/mcp.json', JSON.stringify({ mcpServers: { coppice: released } }));
    expect(await faults()).toMatchObject([{ check: 'MCP server', remedy: 'repair' }]);
    await call('agents.repair', {});
    expect(server()).toEqual({ ...released, args: [...released.args, '--in=${workspaceFolder}'] });
  });
});

test('the doctor finds Copilot CLI’s hooks switched off', async () => {
  const { put, faults } = await machineWith(['copilot']);
  put('.copilot/settings.json', '// Mine\n{ "disableAllHooks": true }');
  expect(await faults()).toMatchObject([{ check: 'hooks', message: expect.stringContaining('disableAllHooks') }]);
});

test.skipIf(process.platform === 'win32').each([
  ['"C:\\Program Files\\codex.exe" -p work', 1, true],
  ['codex.exe exec "Sum up"', 1, false],
  ['codex.exe', 0, false],
])(
  'on Windows, %s in session %d is found behind its shells, and is attended: %s',
  async (line, SessionId, expected) => {
    const { put, at } = scratchMachine();
    const processes = ['C:\\Windows\\system32\\CMD.EXE /c coppice.cmd', '"C:\\Program Files\\pwsh.exe" -c x', line].map(
      (CommandLine, index) => ({ ProcessId: 10 + index, ParentProcessId: 11 + index, SessionId, CommandLine }),
    );
    put('bin/powershell.exe', `#!/bin/sh\necho ${Buffer.from(JSON.stringify(processes)).toString('base64')}\n`);
    fs.chmodSync(at('bin/powershell.exe'), 0o755);
    const windows = { platform: 'win32', variables: { PATH: at('bin') } };
    const found = await clientProcess(windows, 10);
    expect([found.pid, isAttended(windows, clients.codex, found)]).toEqual([12, expected]);
  },
);
