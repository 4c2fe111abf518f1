import fs from 'node:fs';
import path from 'node:path';
import { CoppiceError } from '#shared/errors';
import type { StarterAnswers } from '#shared/contract/memory';
import { isGuarded } from '#shared/format/paths';
import type { Context } from '#core/base/context';
import { listFolder } from '#core/base/disk';
import { labelFolder } from '#core/base/environment';
import { initRepository } from '#core/storage/git/init';
import type { Draft } from './draft';
import { starterFiles } from './starter';
import { writeMemory } from './write';

async function firstCommit(
  context: Context,
  folder: string,
  summary: string,
  fill: (draft: Draft) => Promise<void>,
): Promise<void> {
  if (!fs.existsSync(path.join(folder, '.git'))) await initRepository(context.environment, folder);
  await writeMemory({ ...context, folder: () => folder }, async (draft) => {
    await fill(draft);
    await draft.record({ kind: 'start', summary });
    return { summary };
  });
}

export async function createMemory(context: Context, folder: string, answers: StarterAnswers): Promise<void> {
  const label = labelFolder(context.environment, folder);
  if (listFolder(folder).some((name) => name !== '.git' && name !== '.DS_Store'))
    throw new CoppiceError('already-exists', `${label} is not empty.`, 'Open it as it is, or choose another folder.');
  await firstCommit(context, folder, 'Start the memory', async (draft) => {
    for (const [file, text] of Object.entries(starterFiles(answers))) await draft.write(file, text);
  });
}

export async function adoptFolder(context: Context, folder: string): Promise<void> {
  if (!fs.existsSync(folder))
    throw new CoppiceError('no-memory', `There is no folder at ${labelFolder(context.environment, folder)}.`);
  await firstCommit(context, folder, 'Adopt the existing notes', async (draft) => {
    if (draft.snapshot.head)
      throw new CoppiceError('already-exists', 'This folder is a git repository already.', 'Open it as it is.');
    for (const file of [...draft.snapshot.files.keys()].filter(isGuarded))
      await draft.set(file, { committed: (await draft.contents(file)).working });
  });
}
