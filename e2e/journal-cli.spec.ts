import { spawn } from 'node:child_process';
import { once } from 'node:events';
import fs from 'node:fs';
import path from 'node:path';
import { createHome, type Home } from './harness/home';
import { cliScript } from './harness/programs';
import { expect, test } from './harness/test';

// The command line is the same under either host.
test.beforeEach(({ home }, { project }) => {
  test.skip(project.name === 'electron');
  home.commit({ 'AGENTS.md': '- Be brief.\n' });
});

const node = (script: string) => ['--', process.execPath, '-e', script];
const statuses = async (home: Home) =>
  (await home.json('timeline', '--kind', 'run')).map((run: { status: string }) => run.status);

async function startWaiting(home: Home) {
  const script = 'console.log("ready"); process.stdin.resume()';
  const child = spawn(process.execPath, [cliScript, 'run', ...node(script)], { cwd: home.folder, env: home.env });
  await once(child.stdout, 'data');
  return child;
}

test('fifty checkpoints at once are fifty valid files, whatever their text, even while git is locked', async ({
  home,
}) => {
  home.write({ '.git/index.lock': '' });
  const body = 'Same title\n## Decisions\n```\n---\ntitle: x\n---\n# Header';
  const written = await Promise.all(
    Array.from({ length: 50 }, (_, index) =>
      home.json('checkpoint', '--project', 'shop', '--body', body, '--finding', `${index}\n## Open Loops`),
    ),
  );
  expect(new Set(written.map((checkpoint) => checkpoint.path)).size).toBe(50);
  expect(fs.readdirSync(path.join(home.memory, '.agent-crystals/checkpoints'))).toHaveLength(50);
  expect(await home.json('validate')).toEqual({ checked: 50, findings: [] });
});

test('a checkpoint stays on the machine once a plain git pull has made its project local', async ({ home }) => {
  await home.json('checkpoint', '--project', 'shop', '--body', 'Shared');
  home.commit({});
  const desktop = createHome('desktop');
  try {
    desktop.clone(home.memory);
    await desktop.json('project', 'set', 'shop', 'local');
    home.git('pull', '--quiet', '--ff-only', desktop.memory, 'main');
  } finally {
    desktop.remove();
  }
  expect(await home.json('checkpoint', '--project', 'shop', '--body', 'Private')).toMatchObject({ place: 'machine' });
  expect(home.git('status', '--porcelain')).toBe('');
});

test('a checkpoint for a memory that is missing says so, and makes no folder', async ({ home }) => {
  const missing = path.join(home.folder, 'missing');
  const { stdout } = await home.cli(['checkpoint', '--json', '--repo', missing, '--body', 'x']);
  expect([JSON.parse(stdout).error?.code, fs.existsSync(missing)]).toEqual(['no-memory', false]);
});

test('wrong usage of checkpoint is reported by the full program', async ({ home }) => {
  for (const rest of [[], ['--body', ' '], ['--body', 'x', '--unknown']]) {
    const { status, stdout } = await home.cli(['checkpoint', '--json', ...rest]);
    expect([status, JSON.parse(stdout).error.code]).toEqual([2, 'usage']);
  }
  expect(home.git('status', '--porcelain')).toBe('');
});

test('a run passes input, output and exit status through, and keeps a masked tail outside the repository', async ({
  home,
}) => {
  const token = `ghp_${'a1B2c3D4e5F6'.repeat(3)}`;
  const input = `${'a line of output\n'.repeat(20_000)}${token}\n`;
  const script = 'process.stdin.pipe(process.stdout); console.error("oh" + "no"); process.exitCode = 7';
  expect(await home.cli(['run', '--title', 'Echo', ...node(script)], { input })).toEqual({
    status: 7,
    stdout: input,
    stderr: 'ohno\n',
  });
  expect((await home.cli(['run', '--', 'no-such-program'])).status).toBe(127);
  expect((await home.cli(['run', ...node('')])).status).toBe(0);
  expect(await statuses(home)).toEqual(['completed', 'failed', 'failed']);

  const state = path.join(home.folder, '.local/state');
  const kept = fs
    .readdirSync(state, { recursive: true, encoding: 'utf8' })
    .filter((file) => /output.+json$/.test(file));
  const { stdout, stderr } = JSON.parse(fs.readFileSync(path.join(state, kept[0]!), 'utf8'));
  expect([stdout.length, stdout.includes(token), stderr]).toEqual([16_000, false, 'ohno']);
  home.git('add', '--all');
  expect(home.git('diff', '--cached')).not.toMatch(/ohno|a line of output/);
});

test('a script can write to /dev/stderr, and what it leaves in the background is not waited for', async ({ home }) => {
  test.skip(process.platform === 'win32', 'Windows has no such shell');
  const script = 'echo oops > /dev/stderr; while test -d "$HOME"; do sleep 1; done &';
  expect(await home.cli(['run', '--', 'sh', '-c', script])).toEqual({ status: 0, stdout: '', stderr: 'oops\n' });
});

test('a command is not launched if its start cannot be recorded', async ({ home }) => {
  home.write({ '.coppice/ledger': 'a file where the folder should be' });
  const { status, stdout, stderr } = await home.cli(['run', ...node('console.log("launched")')]);
  expect([status, stdout]).toEqual([1, '']);
  expect(stderr).toContain('.coppice/ledger');
});

test('a signal reaches the command, and a killed run shows as interrupted', async ({ home }) => {
  test.skip(process.platform === 'win32', 'Windows has no signals');
  const stopped = await startWaiting(home);
  expect(await statuses(home)).toEqual(['running']);
  stopped.kill('SIGTERM');
  expect(await once(stopped, 'exit')).toEqual([null, 'SIGTERM']);

  const killed = await startWaiting(home);
  killed.kill('SIGKILL');
  await once(killed, 'exit');
  killed.stdin.end();
  expect(await statuses(home)).toEqual(['interrupted', 'interrupted']);
});
