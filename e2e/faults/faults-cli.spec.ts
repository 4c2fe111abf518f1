import { execFile, execFileSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { promisify } from 'node:util';
import { cliScript } from '../harness/programs';
import { expect, test } from '../harness/test';
import { jobs, killAndCheck } from './kills';

for (const job of Object.keys(jobs)) {
  test(`${job} is whole after a kill`, async () => {
    for (const write of job === 'approve' ? [12, 16, 19] : [17]) expect(await killAndCheck(job, write)).toBe(true);
  });
}

test('twenty proposals at once are twenty proposals', async ({ home }) => {
  home.commit({ 'a.md': '- one\n' });
  const made = await Promise.all(
    Array.from({ length: 20 }, (_, n) => home.json('propose', 'a.md', '--add', `Fact ${n}.`, '--why', 'Seen')),
  );
  expect((await home.json('queue')).map(({ id }) => id).sort()).toEqual(made.map(({ id }) => id).sort());
  expect(home.git('status', '--porcelain', '-uall', '.coppice/ledger').split('\n')).toHaveLength(1);
});

test('the app, commands, hooks and plain git at once lose no commit', async ({ home, open }) => {
  home.commit({ 'a.md': '- one\n', 'git.md': '' });
  const page = await open();
  const git = (...command) => promisify(execFile)('git', command, { cwd: home.memory, env: home.env });
  const committed = [];
  let writing = true;
  const plain = (async () => {
    for (let n = 0; writing; n++) {
      home.write({ 'git.md': `- ${n}\n` });
      // Git gives up on a held lock, which is no loss: it says so.
      await git('commit', '-m', `Plain ${n}`, 'git.md').then(
        () => committed.push(`Plain ${n}`),
        () => {},
      );
      await new Promise((resolve) => setTimeout(resolve, 30));
    }
  })();
  const fromApp = async () => {
    await page.keyboard.press('ControlOrMeta+n');
    await page.getByRole('dialog').getByRole('textbox').first().fill('Typed in the app.');
    await page.keyboard.press('ControlOrMeta+Enter');
    await page.getByRole('button', { name: 'Undo' }).waitFor();
  };
  await expect(page.getByText('a.md').first()).toBeVisible();
  await Promise.all([
    fromApp(),
    ...[1, 2, 3, 4].map((n) => home.json('remember', `Fact ${n}.`, '--file', 'a.md')),
    ...['start', 'stop'].map((event) => home.cli(['hook', 'codex', event], { input: '{"session_id":"s"}' })),
  ]).finally(() => (writing = false));
  await plain;
  expect(home.git('log', '--format=%s').split('\n')).toEqual(expect.arrayContaining(committed));
  for (const text of ['Typed in the app.', 'Fact 1.', 'Fact 2.', 'Fact 3.', 'Fact 4.'])
    expect(home.git('grep', '-c', text, 'HEAD', '--', '*.md')).toMatch(/:1$/);
  expect([home.git('fsck', '--no-dangling'), home.git('status', '--porcelain', 'a.md')]).toEqual(['', '']);
});

test("another program's lock is respected and named", async ({ home }) => {
  home.commit({ 'a.md': '- one\n' });
  home.write({ '.git/index.lock': '' });
  const { status, stderr } = await home.cli(['remember', 'Two.', '--file', 'a.md', '--yes']);
  expect([status, home.read('a.md'), home.read('.git/index.lock')]).toEqual([1, '- one\n', '']);
  expect(stderr).toContain('index.lock');
});

test('a damaged cache is built again', { tag: '@long' }, async ({ home }) => {
  await home.demo();
  const read = () =>
    Promise.all(['entries', 'queue', 'status', 'compost', 'decisions'].map((command) => home.json(command)));
  const before = await read();
  const cache = path.join(home.folder, '.cache');
  const files = fs
    .readdirSync(cache, { recursive: true })
    .map((name) => path.join(cache, String(name)))
    .filter((file) => fs.statSync(file).isFile());
  files.forEach((file, index) => fs.writeFileSync(file, ['{"cut', '{"head":1,"events":3}', '[[1],null]'][index % 3]));
  expect([files.length > 3, await read()]).toEqual([true, before]);
});

test('hooks and commands work from a folder that has been removed', async ({ home }) => {
  test.skip(process.platform === 'win32', 'Windows does not remove a folder that is in use.');
  home.commit({ 'a.md': '- one\n' });
  const run = (...words) => {
    const cwd = fs.mkdtempSync(path.join(home.folder, 'worktree-'));
    const script = ['-c', 'rmdir "$PWD" && exec "$@"', 'sh', process.execPath, cliScript, ...words];
    return JSON.parse(execFileSync('sh', script, { cwd, env: home.env, input: '{}', encoding: 'utf8' }));
  };
  expect([run('hook', 'codex', 'stop'), run('status', '--json').entries]).toEqual([{}, 1]);
});
