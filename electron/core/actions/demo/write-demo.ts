import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { CoppiceError } from '#shared/errors';
import type { Context } from '#core/base/context';
import { listFolder } from '#core/base/disk';
import { type Environment, labelFolder } from '#core/base/environment';
import { ignoringWrites } from '#core/base/writes';
import { initRepository } from '#core/storage/git/init';
import { asWriter } from '#core/storage/git/publish';
import { holdsDemo, markAsDemo } from '#core/storage/memory/demo-marker';
import { openMemory } from '#core/storage/memory/open';
import { scanMemory } from '#core/storage/memory/snapshot';
import { commitPending } from '#core/actions/sync/pending';
import { OWNER } from './by-hand';
import { writeConversations } from './conversations';
import { decisionsChapter } from './decisions-chapter';
import { daysBefore, firstYear } from './first-year';
import { journalChapter } from './journal-chapter';
import type { DemoMachine } from './scene';
import { editWithoutCommitting, secondYear } from './second-year';

function requireEmpty({ environment }: Context, folder: string): void {
  const found = fs.statSync(folder, { throwIfNoEntry: false });
  if (!found || (found.isDirectory() && listFolder(folder).length === 0)) return;
  const state = holdsDemo(folder) ? 'already holds the demo' : found.isDirectory() ? 'is not empty' : 'is a file';
  throw new CoppiceError(
    'already-exists',
    `${labelFolder(environment, folder)} ${state}.`,
    'Name a folder that is empty or does not exist yet.',
  );
}

/** Commits the journal and the proposals as a sync would, so that a clone of the demo has them too. */
async function commitRecords(context: Context): Promise<void> {
  const memory = await openMemory(context);
  await asWriter(memory, async () => commitPending(context, await scanMemory(memory)));
}

async function playStory(context: Context, folder: string, homes: string): Promise<void> {
  const now = context.environment.now();
  const clock = { daysAgo: 0 };
  // With no PATH and a home of their own, the invented machines meet none of this one's git settings, hooks or agents.
  const environmentOf = (machine: DemoMachine): Environment => ({
    home: path.join(homes, machine),
    cwd: folder,
    platform: context.environment.platform,
    hostname: machine,
    variables: { PATH: '', GIT_CONFIG_NOSYSTEM: '1', GIT_AUTHOR_NAME: OWNER.name, GIT_AUTHOR_EMAIL: OWNER.email },
    now: () => daysBefore(now, clock.daysAgo),
  });
  await initRepository(environmentOf('laptop'), folder);
  const scenes = [firstYear(now), ...secondYear(), ...journalChapter, ...decisionsChapter].sort(
    (a, b) => b.daysAgo - a.daysAgo,
  );
  const laptop = context.asMachine(environmentOf('laptop'), folder);
  const machines = { laptop, desktop: context.asMachine(environmentOf('desktop'), folder) };
  for (const [done, { machine, daysAgo, play }] of scenes.entries()) {
    if (context.signal.aborted) throw new CoppiceError('cancelled', 'Cancelled.');
    context.progress({ label: 'Writing the demo', done, total: scenes.length });
    clock.daysAgo = daysAgo;
    await play(machines[machine]);
  }
  clock.daysAgo = 0;
  await commitRecords(laptop);
  // The app shows all there is. The command line leaves a clean repository with sessions off, which scripts start from.
  if (context.host !== 'cli') {
    editWithoutCommitting(laptop);
    writeConversations(laptop);
  }
  markAsDemo(folder);
}

/** Writes the demo into an empty or missing folder. If that fails, the folder is left as it was. */
export async function writeDemo(context: Context, folder: string): Promise<void> {
  requireEmpty(context, folder);
  const created = fs.mkdirSync(folder, { recursive: true });
  const homes = fs.mkdtempSync(path.join(os.tmpdir(), 'coppice-demo-'));
  try {
    await ignoringWrites(() => playStory(context, folder, homes));
  } catch (error) {
    for (const made of created ? [folder] : listFolder(folder).map((name) => path.join(folder, name)))
      fs.rmSync(made, { recursive: true, force: true });
    throw error;
  } finally {
    fs.rmSync(homes, { recursive: true, force: true, maxRetries: 5 });
  }
}
