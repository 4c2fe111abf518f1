import fs from 'node:fs';
import path from 'node:path';
import { CoppiceError } from '#shared/errors';
import type { Place } from '#shared/contract/journal';
import { CONFIG_FILE, FORMAT_VERSION } from '#shared/format/paths';
import { isPrivate, isRecorded, type Project } from '#shared/journal/project';
import { readJson } from '#core/base/disk';
import { type Environment, labelFolder } from '#core/base/environment';
import { foldersOfMemory } from '#core/base/machine';
import { isWithin } from '#core/base/paths';

/** A folder that holds, or will hold, an `.agent-crystals`. */
export interface JournalRoot {
  readonly root: string;
  readonly place: Place;
}

/** The journal of local projects. It is laid out like a memory. */
export function localRoot(environment: Environment, folder: string): string {
  return path.join(foldersOfMemory(environment, folder).data, 'local');
}

/** How a file is named to people and agents: relative inside the memory, and absolute elsewhere. */
export function sourceOf({ root, place }: JournalRoot, file: string): string {
  return place === 'memory' ? file : path.join(root, file);
}

export function refuseIgnored({ mode, name, slug }: Project): void {
  if (isRecorded({ mode })) return;
  throw new CoppiceError(
    'forbidden',
    `The project ${name} is ignored, so nothing is recorded for it.`,
    `To record it on this machine: coppice project set ${slug} local`,
  );
}

/** Where a project's records go. Fails where they may not be written. */
export function journalRootFor(environment: Environment, folder: string, project: Project): JournalRoot {
  refuseIgnored(project);
  if (!fs.statSync(folder, { throwIfNoEntry: false })?.isDirectory()) {
    const message = `There is no memory at ${labelFolder(environment, folder)}.`;
    throw new CoppiceError('no-memory', message, 'Run coppice setup, or name one with --repo.');
  }
  if (isPrivate(project)) return { root: localRoot(environment, folder), place: 'machine' };
  if ((readJson<{ version?: number }>(path.join(folder, CONFIG_FILE))?.version ?? 1) > FORMAT_VERSION) {
    throw new CoppiceError('newer-format', 'A newer Coppice wrote this memory, so it is read-only.', 'Update Coppice.');
  }
  return { root: folder, place: 'memory' };
}

/** The absolute path of a new file. A link that came with a pulled repository cannot lead it out of the root. */
export function pathOn({ root }: JournalRoot, file: string): string {
  fs.mkdirSync(root, { recursive: true });
  const real = fs.realpathSync.native(root);
  let existing = path.dirname(path.join(real, file));
  while (!fs.lstatSync(existing, { throwIfNoEntry: false })) existing = path.dirname(existing);
  if (!fs.existsSync(existing) || !isWithin(fs.realpathSync.native(existing), real)) {
    throw new CoppiceError('bad-path', `${existing} is a link that leads out of ${root}.`, 'Replace it with a folder.');
  }
  return path.join(real, file);
}
