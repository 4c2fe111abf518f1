import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from './harness/test';

test('a session pulls at its start, hears the news at a prompt, and pushes its crystal at the end', async ({
  home,
  otherHome,
}) => {
  test.skip(test.info().project.name !== 'chromium', 'The command line is the same for both hosts.');
  const remote = path.join(home.folder, 'memory.git');
  const cwd = path.join(home.folder, 'tides');
  fs.mkdirSync(cwd);
  home.git('init', '--bare', '--initial-branch=main', remote);
  const { nextMachine } = await home.json('setup', '--agents', 'claude', '--remote', remote);
  expect(nextMachine).toContain('coppice setup --from');
  otherHome.clone(remote);
  otherHome.commit({ 'personal/about-me.md': '- Moved to Tromsø.\n' });
  otherHome.git('push');

  const hook = async (event: string) =>
    (await home.cli(['hook', 'claude', event], { input: JSON.stringify({ session_id: 'one', cwd }) })).stdout;
  expect(await hook('start')).not.toContain('Tromsø');
  await expect.poll(() => hook('prompt'), { timeout: 60_000 }).toContain('Moved to Tromsø.');

  await home.json('project', 'set', 'tides', 'synced');
  await home.cli(['checkpoint', '--body', 'Converted the tables.'], { cwd });
  await hook('end');
  await expect
    .poll(() => home.git('-C', remote, 'ls-tree', '-r', '--name-only', 'main'), { timeout: 60_000 })
    .toContain('.agent-crystals/sessions/');

  // Compiled code is kept for each chunk that a run loads, which shows that these never loaded the large one.
  const code = path.join(home.env.XDG_CACHE_HOME!, 'coppice/code');
  const quick = fs.readdirSync(code).filter((name) => /-(start|prompt|checkpoint)$/.test(name));
  const chunks = quick.flatMap((name) => fs.readdirSync(path.join(code, name))).filter((name) => name.endsWith('.cjs'));
  expect(new Set(chunks.map((name) => name.split('.')[0]))).toEqual(new Set(['start', 'turn']));
  // An entry has the same name in every release, so its compiled code would outlive an update.
  const everything = fs.readdirSync(code, { recursive: true }).map((file) => path.basename(String(file)));
  expect(everything).not.toContain('program.cjs');
});
