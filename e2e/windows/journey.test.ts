import { execFile, execFileSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import { shellWord } from '../../electron/core/actions/agents/command-line';
import { serveOverHttp } from '../../electron/core/actions/sync/testing/http-remote';
import { POWERSHELL_VARIABLES, providePowerShell } from './programs';
import { createWindows, USER } from './wine';

// These run in order, on one scratch Windows.
let windows;
beforeAll(async () => void (windows = await createWindows()));
afterAll(() => windows?.remove());

const RULE = 'Greet Åse in Tromsø.';
const settings = (file) => JSON.parse(windows.load(file));

test('set-up connects all seven clients, with copies where no link can be made', async () => {
  const { json, load, put } = windows;
  put('tidé/parser.py', '');
  const { checks } = await json('setup', '--agents', 'codex,gemini,claude,opencode,copilot,cursor,hermes');
  expect(checks.filter(({ ok }) => !ok)).toEqual([]);
  expect(load('.claude/skills/personal-context/SKILL.md')).toBe(load('.agents/skills/personal-context/SKILL.md'));
  expect(load('AppData/Local/hermes/config.yaml')).toContain('hook hermes start');
});

test('a proposal is approved, reaches the brief, is pruned and comes back', async () => {
  const { json, load } = windows;
  const proposal = await json('propose', 'AGENTS.md', '--add', RULE, '--why', 'Said twice');
  await json('approve', proposal.id);
  expect(load('.codex/AGENTS.md')).toContain(RULE);
  await json('prune', (await json('entries')).find(({ text }) => text === RULE).id);
  expect(load('.agents/AGENTS.md')).not.toContain(RULE);
  await json('undo');
  expect(load('.agents/AGENTS.md')).toContain(RULE);
});

test('MCP answers through the launcher, in the folder that Cursor names', async () => {
  const { launch, named, json } = windows;
  await json('project', 'add', named('tidé'));
  const input = [
    {
      method: 'initialize',
      params: { protocolVersion: '2025-06-18', capabilities: {}, clientInfo: { name: 'a', version: '1' } },
    },
    { method: 'tools/call', params: { name: 'checkpoint', arguments: { body: 'Tables converted.' } } },
  ].map((message, id) => `${JSON.stringify({ jsonrpc: '2.0', id, ...message })}\n`);
  const words = settings('.cursor/mcp.json').mcpServers.coppice.args;
  const filled = words.map((word) => word.replace('${workspaceFolder}', '~/tidé'));
  const { stdout, stderr } = await launch(filled, { input: input.join('') });
  expect(stdout + stderr).toMatch(/serverInfo[^]*Saved /);
  expect(await json('timeline', '--kind', 'checkpoint')).toMatchObject([{ project: expect.stringMatching(/^tid/) }]);
});

test('a hook gets its input past a chcp that consumes it, and finds the project that Cursor spells as an address', async () => {
  const { launch, node, at, named, put } = windows;
  // Wine's own chcp leaves the input alone. Node stands in for Windows', and runs the script called 65001.
  put('65001', `const fs = require('fs'); fs.writeFileSync('consumed', fs.readFileSync(0));`);
  fs.mkdirSync(at('stand-ins'));
  fs.copyFileSync(node, at('stand-ins/chcp.exe'));
  const input = JSON.stringify({ conversation_id: 'one', workspace_roots: [`/c:/users/${USER}/tidé`] });
  const { stdout } = await launch(['hook', 'cursor', 'start'], { input, variables: { WINEPATH: named('stand-ins') } });
  expect(windows.load('consumed')).toBe('');
  expect(stdout).toMatch(/^[ -~]+\s*$/);
  expect(JSON.parse(stdout).additional_context).toMatch(/Greet Åse[^]*Tables converted/);
});

/** Real PowerShell, for Linux. Its drive C: holds a script at the launcher's path, which hands over to the one under Wine. */
function inPowerShell(command, input) {
  const { scratch, env, launcher, named } = windows;
  const bridge = path.join(scratch, 'bridge/users', USER, launcher);
  fs.mkdirSync(path.dirname(bridge), { recursive: true });
  const call = `wine cmd /d /c ${shellWord(named(launcher))} "$@" <in >out 2>errors`;
  fs.writeFileSync(bridge, `#!/bin/sh\ncat >in\n${call}\ncat out\n`, { mode: 0o755 });
  const script = `$null = New-PSDrive C FileSystem '${scratch}/bridge'; ${command}`;
  const options = { cwd: scratch, env: { ...env, ...POWERSHELL_VARIABLES } };
  return new Promise((resolve) => {
    const words = ['-NoProfile', '-NonInteractive', '-Command', script];
    execFile(providePowerShell(), words, options, (_error, output, errors) => resolve(output + errors)).stdin.end(
      input,
    );
  });
}

test.each([
  ['codex', () => settings('.codex/hooks.json').hooks.SessionStart[0].hooks[0].command],
  ['gemini', () => settings('.gemini/settings.json').hooks.SessionStart[0].hooks[0].command],
  ['claude', () => settings('.claude/settings.json').hooks.SessionStart[0].hooks[0].command],
  ['copilot', () => settings('.copilot/hooks/coppice.json').hooks.sessionStart[0].command],
  ['cursor', () => `$input | & { $input | ${settings('.cursor/hooks.json').hooks.sessionStart[0].command} }`],
])('the start hook of %s runs in PowerShell', async (agent, readCommand) => {
  const input = JSON.stringify({ session_id: agent, cwd: windows.named('tidé') });
  expect(await inPowerShell(readCommand(), input)).toContain('Tables converted.');
});

test('a repair renews the launcher and the hooks of the first release', async () => {
  const { cli, json, load, put, launcher } = windows;
  const files = ['.codex/hooks.json', launcher];
  const current = files.map(load);
  for (const file of ['.codex/hooks.json', 'AppData/Local/Coppice/data/agents/fitted/codex.json'])
    put(file, load(file).replace(/& '([^']*)'/g, '\\"$1\\"'));
  put(launcher, load(launcher).replace(' <nul', ''));
  expect(await cli(['doctor'])).toMatchObject({ status: 1, stdout: expect.stringContaining('hooks.json lacks') });
  await json('doctor', '--fix');
  expect(files.map(load)).toEqual(current);
});

test('run starts a client that npm installed as a command script', async () => {
  const { cli, json, put, named } = windows;
  await json('profile', 'new', 'reviewer', '--agent', 'codex');
  put('npm/codex.cmd', '@echo Started as %COPPICE_PROFILE%\r\n');
  const { stdout } = await cli(['run', '--profile', 'reviewer'], { variables: { WINEPATH: named('npm') } });
  expect(stdout).toContain('Started as reviewer');
});

test('the memory syncs both ways over HTTP, without git', async () => {
  const { cli, json, load, scratch } = windows;
  const env = { PATH: process.env.PATH, HOME: scratch, GIT_CONFIG_NOSYSTEM: '1' };
  const git = (...words) => execFileSync('git', words, { cwd: scratch, env, stdio: 'pipe' });
  git('init', '--bare', '--initial-branch=main', 'memory.git');
  const remote = await serveOverHttp(path.join(scratch, 'memory.git'));
  onTestFinished(remote.close);
  await json('remote', 'set', remote.url);
  expect(await cli(['remote', 'token'], { input: remote.token })).toMatchObject({ status: 0 });
  await json('sync');

  git('clone', 'memory.git', 'other');
  expect(fs.readFileSync(`${scratch}/other/AGENTS.md`, 'utf8')).toContain(RULE);
  fs.appendFileSync(`${scratch}/other/AGENTS.md`, '- Row on Sundays.\n');
  git('-C', 'other', '-c', 'user.name=Robin', '-c', 'user.email=robin@example.com', 'commit', '-am', 'Add a habit');
  git('-C', 'other', 'push');
  expect(await json('sync')).toMatchObject({ ahead: 0, behind: 0 });
  expect(load('.agents/AGENTS.md')).toContain('Row on Sundays.');
});

test('with Coppice gone a hook answers nothing, and unlink takes the copies away', async () => {
  const { json, launch, at } = windows;
  await json('unlink');
  expect(fs.existsSync(at('.claude/skills'))).toBe(false);
  fs.rmSync(at('AppData/Roaming/npm'), { recursive: true });
  expect(await launch(['hook', 'codex', 'start'])).toEqual({ status: 0, stdout: '{}\r\n', stderr: '' });
});
