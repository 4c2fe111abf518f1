import { randomBytes } from 'node:crypto';
import fs from 'node:fs';
import path from 'node:path';
import { attachedTo, remembering } from '#shared/remembering';
import { digest } from './digest';
import { createExclusively, readJson, unlessMissing, writeJson } from './disk';
import { type Environment, type Folders, foldersOf, resolveFolder } from './environment';
import { followMove } from './moved-memory';

export interface Machine {
  readonly id: string;
  readonly name: string;
}

interface MachineSettings extends Machine {
  /** The folder chosen at set-up or last opened in the app. */
  readonly memory?: string;
}

const settingsFile = (environment: Environment) => path.join(foldersOf(environment).config, 'machine.json');

function settingsOf(environment: Environment): MachineSettings {
  const file = settingsFile(environment);
  const stored = readJson<MachineSettings>(file);
  if (stored?.id && stored.name) return stored;
  const fresh = {
    id: randomBytes(8).toString('hex'),
    name: environment.hostname.split('.')[0] || 'machine',
    ...stored,
  };
  // Of several first runs at once, all take the id of the one that got there first.
  if (createExclusively(file, `${JSON.stringify(fresh, null, 2)}\n`)) return fresh;
  const winner = readJson<MachineSettings>(file);
  if (winner?.id && winner.name) return winner;
  writeJson(file, fresh);
  return fresh;
}

export function loadMachine(environment: Environment): Machine {
  const { id, name } = settingsOf(environment);
  return { id, name };
}

export function updateMachine(environment: Environment, change: { name?: string; memory?: string }): void {
  writeJson(settingsFile(environment), { ...settingsOf(environment), ...change });
}

/** The memory's folder: the one asked for, else `COPPICE_REPO`, else the one chosen at set-up, else `~/.agents`. */
export function locateMemory(environment: Environment, asked?: string): string {
  const chosen =
    asked || environment.variables.COPPICE_REPO || readJson<MachineSettings>(settingsFile(environment))?.memory;
  return resolveFolder(environment, chosen || '~/.agents');
}

const below = ({ config, data, state, cache }: Folders, name: string): Folders => ({
  config: path.join(config, name),
  data: path.join(data, name),
  state: path.join(state, name),
  cache: path.join(cache, name),
});

/** A hook asks for one memory's folders a dozen times. */
const placesIn = attachedTo((environment: Environment) =>
  remembering((real: string) => {
    const [key, all] = [digest(real), below(foldersOf(environment), 'memories')];
    return { key, all, own: below(all, key) };
  }),
);

/** Where this machine keeps what belongs to one memory. Cheap enough for hooks: it does not open the repository. */
export function foldersOfMemory(environment: Environment, folder: string): Folders {
  const real = unlessMissing(() => fs.realpathSync.native(folder)) ?? folder;
  const { key, all, own } = placesIn(environment)(real);
  followMove(all, key, real);
  return own;
}
