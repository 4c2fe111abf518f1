import path from 'node:path';
import { CoppiceError } from '#shared/errors';
import {
  combineProjects,
  type OwnFacts,
  type Project,
  type ProjectMode,
  projectModes,
  slugOf,
} from '#shared/journal/project';
import { listFolder, readJson, writeJson } from '#core/base/disk';
import type { Environment } from '#core/base/environment';
import { foldersOfMemory } from '#core/base/machine';
import { readSharedFacts } from './shared-facts';

/** One file a project, so that hooks in different projects need no lock. */
const ownFolder = (environment: Environment, folder: string) =>
  path.join(foldersOfMemory(environment, folder).config, 'projects');
const defaultFile = (environment: Environment, folder: string) =>
  path.join(foldersOfMemory(environment, folder).config, 'new-projects.json');

function isWhole(facts: OwnFacts | null): facts is OwnFacts {
  const lists = [facts?.remotes ?? [], facts?.folders ?? []];
  return (
    typeof facts?.name === 'string' &&
    lists.every((list) => Array.isArray(list) && list.every((text) => typeof text === 'string'))
  );
}

export function ownFacts(environment: Environment, folder: string): OwnFacts[] {
  const own = ownFolder(environment, folder);
  return listFolder(own)
    .filter((name) => name.endsWith('.json'))
    .map((name) => {
      const facts = readJson<OwnFacts>(path.join(own, name));
      // Forgetting a project whose file is damaged could send its journal to the remote.
      return isWhole(facts) ? facts : { name: name.slice(0, -5), firstMode: 'local' };
    });
}

export function updateOwnFacts(
  environment: Environment,
  folder: string,
  name: string,
  change: Partial<OwnFacts>,
): void {
  const slug = slugOf(name);
  const earlier = ownFacts(environment, folder).find((facts) => slugOf(facts.name) === slug);
  const joined = (key: 'remotes' | 'folders') => [...new Set([...(change[key] ?? []), ...(earlier?.[key] ?? [])])];
  const facts = { name, ...earlier, ...change, remotes: joined('remotes'), folders: joined('folders') };
  writeJson(path.join(ownFolder(environment, folder), `${slug}.json`), facts);
}

/** The registered projects, with their modes as they are now. One that only the journal names is not among them. */
export function readProjects(environment: Environment, folder: string): Project[] {
  return combineProjects(readSharedFacts(environment, folder), ownFacts(environment, folder));
}

/** The mode of a project that a hook or an agent sees first. */
export function defaultMode(environment: Environment, folder: string): ProjectMode {
  const stored = readJson<{ mode?: string }>(defaultFile(environment, folder))?.mode;
  return projectModes.find((mode) => mode === stored) ?? 'local';
}

export function setDefaultMode(environment: Environment, folder: string, mode: ProjectMode): void {
  writeJson(defaultFile(environment, folder), { mode });
}

export function checkedName(name: string): string {
  if (!slugOf(name)) throw new CoppiceError('usage', 'A project name needs a letter or a digit.');
  return name.replace(/\s+/g, ' ').trim().slice(0, 200);
}
