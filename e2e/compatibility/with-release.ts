// Runs the released version beside this one: npm run test:released [-- --record] [--built DIR]
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { parseArgs } from 'node:util';
import { root } from '../../electron/launch/checkout.mjs';
import { createHome } from '../harness/home';
import { cliScript } from '../harness/programs';
import { askEverything, commandLineOf } from './answers';

const RELEASE = 'b7d029f';

const { values } = parseArgs({ options: { record: { type: 'boolean' }, built: { type: 'string' } } });
const [laptop, desktop] = [createHome('laptop'), createHome('desktop')];

function buildRelease(): string {
  const folder = path.join(laptop.folder, 'release');
  fs.mkdirSync(folder);
  const input = execFileSync('git', ['archive', RELEASE], { cwd: root, maxBuffer: Infinity });
  execFileSync('tar', ['-x'], { cwd: folder, input });
  fs.symlinkSync(path.join(root, 'node_modules'), path.join(folder, 'node_modules'));
  execFileSync('npm', ['run', '--silent', 'build'], { cwd: folder, stdio: ['ignore', 'ignore', 'inherit'] });
  return folder;
}

type Run = ReturnType<typeof commandLineOf>;

/** All that a person would miss if one release misread what the other stored. */
async function contentsOf(run: Run) {
  const pick = async (command: string, ...keys: string[]) =>
    (await run(command)).map((item: Record<string, unknown>) => keys.map((key) => item[key])).sort();
  return {
    entries: await pick('entries', 'id', 'text', 'createdAt'),
    compost: await pick('compost', 'id', 'text', 'why'),
    decisions: await pick('decisions', 'title', 'status'),
    // Set-up makes proposals that stay on their machine.
    queue: (await pick('queue', 'id', 'kind', 'local')).filter(([, , isLocal]: unknown[]) => !isLocal),
    problems: (await run('status')).problems,
  };
}

try {
  const releasedScript = path.join(values.built ?? buildRelease(), 'dist/cli/coppice.cjs');
  const [older, newer] = [commandLineOf(laptop, releasedScript), commandLineOf(desktop, cliScript)];
  const answers = await askEverything(laptop, releasedScript);
  if (values.record) fs.writeFileSync('e2e/fixtures/released-answers.json', `${JSON.stringify(answers, null, 2)}\n`);

  const remote = path.join(laptop.folder, 'remote.git');
  laptop.git('init', '--bare', '--initial-branch=main', remote);
  laptop.git('remote', 'add', 'origin', remote);
  await older('propose', 'AGENTS.md', '--add', 'Waters at dusk.', '--why', 'Seen');
  await older('sync');
  desktop.clone(remote);
  assert.deepEqual(await contentsOf(newer), await contentsOf(older));
  console.log('This version reads all that the release pushed.');

  const [first, second, third] = await newer('entries', '--file', 'AGENTS.md');
  await newer('archive', first.id);
  await newer('keep', second.id);
  await newer('move', third.id, '--to', 'project:plot');
  await newer('roles', 'set', 'projects/plot', 'notes');
  await newer('approve', (await newer('queue')).at(-1).id);
  await older('remember', 'Weeds on Sundays.', '--file', 'AGENTS.md');
  for (const run of [newer, older, newer]) await run('sync');
  assert.match(desktop.read('AGENTS.md'), /Weeds on Sundays/);
  assert.match(laptop.read('AGENTS.md'), /Waters at dusk/);
  const contents = await contentsOf(older);
  assert.deepEqual(await contentsOf(newer), contents);
  assert.deepEqual(contents.queue, []);
  console.log('The two sync in both directions, and agree afterwards.');

  const upgraded = commandLineOf(laptop, cliScript);
  assert.deepEqual(await contentsOf(upgraded), contents);
  assert.match((await upgraded('resume', '--project', 'plot')).text, /Stake them/);
  assert.deepEqual(
    (await upgraded('doctor', '--fix')).filter(({ ok }: { ok: boolean }) => !ok),
    [],
  );
  console.log('A machine that the release set up works with this version.');
} finally {
  laptop.remove();
  desktop.remove();
}
