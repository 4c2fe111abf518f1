import fs from 'node:fs';
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { DAY_MS } from '#shared/calendar';
import { createCore } from '#core/app/core';
import { seededRandom } from '#core/testing/seeded-random';
import { createHome, type Home } from '../harness/home';
import { phrase, sentence } from './sentences';

const YEARS = 3;

/** What the disk gives to a folder, which for small files is far more than their bytes. */
function megabytesIn(folder: string): number {
  const names = fs.readdirSync(folder, { recursive: true }) as string[];
  return names.reduce((sum, name) => sum + fs.lstatSync(path.join(folder, name)).blocks * 512, 0) / 1e6;
}

async function describe(home: Home): Promise<string[]> {
  const gitFolder = path.join(home.memory, '.git');
  while (fs.existsSync(path.join(gitFolder, 'gc.pid'))) await sleep(100);
  const clone = path.join(home.folder, 'clone.git');
  home.git('clone', '--quiet', '--bare', '--no-local', '.', clone);
  const sizes = [megabytesIn(gitFolder), megabytesIn(home.memory) - megabytesIn(gitFolder), megabytesIn(clone)];
  fs.rmSync(clone, { recursive: true });
  const loose = /^count: (\d+)/m.exec(home.git('count-objects', '-v'))![1]!;
  return [home.git('rev-list', '--count', 'HEAD'), loose, ...sizes.map((size) => `${size.toFixed(1)} MB`)];
}

/**
 * Lives through three years in one process, with git's default settings. Each day brings a checkpoint and an approved
 * proposal, and each week a pruned entry.
 */
export async function printRepositorySizes(): Promise<void> {
  const home = createHome();
  const start = Date.now() - YEARS * 365 * DAY_MS;
  let day = 0;
  const environment = {
    home: home.folder,
    cwd: home.folder,
    platform: process.platform,
    hostname: 'laptop',
    variables: home.env,
    now: () => new Date(start + day * DAY_MS + performance.now()),
  };
  const { call, close } = createCore({ environment, host: 'cli', via: 'terminal' });
  const random = seededRandom(1);
  console.log('\n| Year | Commits | Loose objects | `.git` | Working files | A fresh clone’s `.git` |');
  console.log('|--:|--:|--:|--:|--:|--:|');
  try {
    home.commit({ 'AGENTS.md': '- Be brief.\n' }, 'Start', new Date(start).toISOString());
    while (++day <= YEARS * 365) {
      const project = phrase(random, '{area}');
      const file = `projects/${project}/notes.md`;
      await call('journal.checkpoint', { project, body: sentence(random), findings: [sentence(random)] });
      const { id } = await call('review.propose', { changes: [{ file, add: sentence(random) }], why: 'Asked twice' });
      await call('review.approve', { ids: [id] });
      if (day % 7 === 0) await call('curate.prune', { ids: [(await call('garden.entries', { file }))[0]!.id] });
      if (day % 365 === 0) console.log(`| ${[day / 365, ...(await describe(home))].join(' | ')} |`);
    }
  } finally {
    await close();
    home.remove();
  }
}
