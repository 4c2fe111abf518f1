import path from 'node:path';
import { CoppiceError } from '#shared/errors';
import {
  combineProjects,
  findProject,
  isPrivate,
  namedProject,
  type OwnFacts,
  type Project,
  type ProjectMode,
  projectModes,
  slugOf,
  stricterMode,
} from '#shared/journal/project';
import { listFolder, readJson, writeJson } from '#core/base/disk';
import type { Environment } from '#core/base/environment';
import { foldersOfMemory } from '#core/base/machine';
import { isWithin } from '#core/base/paths';
import { readSharedFacts } from './shared-facts';

/**
 * `projects` has the registered ones. `typed-projects` has the repositories in which the person has only typed a
 * command: they keep their names, and no choice has been made about them.
 */
type List = 'projects' | 'typed-projects';

/** One file a project, so that hooks in different projects need no lock. */
const listFolderOf = (environment: Environment, folder: string, list: List) =>
  path.join(foldersOfMemory(environment, folder).config, list);
const defaultFile = (environment: Environment, folder: string) =>
  path.join(foldersOfMemory(environment, folder).config, 'new-projects.json');

function isWhole(facts: OwnFacts | null): facts is OwnFacts {
  const lists = [facts?.remotes ?? [], facts?.folders ?? []];
  return (
    typeof facts?.name === 'string' &&
    lists.every((list) => Array.isArray(list) && list.every((text) => typeof text === 'string'))
  );
}

export function ownFacts(environment: Environment, folder: string, list: List = 'projects'): OwnFacts[] {
  const own = listFolderOf(environment, folder, list);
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
  list: List = 'projects',
): void {
  const slug = slugOf(name);
  const earlier = ownFacts(environment, folder, list).find((facts) => slugOf(facts.name) === slug);
  const joined = (key: 'remotes' | 'folders') => [...new Set([...(change[key] ?? []), ...(earlier?.[key] ?? [])])];
  const facts = { name, ...earlier, ...change, remotes: joined('remotes'), folders: joined('folders') };
  writeJson(path.join(listFolderOf(environment, folder, list), `${slug}.json`), facts);
}

/** The nearest project with a folder above this one, if it is private. */
export function privateProjectAround(projects: readonly Project[], inner: string): Project | undefined {
  const nearest = projects
    .flatMap((project) => project.folders.map((outer) => ({ project, outer })))
    .filter(({ outer }) => outer !== inner && isWithin(inner, outer))
    .sort((a, b) => b.outer.length - a.outer.length)[0]?.project;
  return nearest && isPrivate(nearest) ? nearest : undefined;
}

/**
 * The registered projects, with their modes as they are now. One that only the journal names is not among them.
 * Until the person chooses, a repository inside a private project is as private as that project.
 */
export function readProjects(environment: Environment, folder: string): Project[] {
  const registered = combineProjects(readSharedFacts(environment, folder), ownFacts(environment, folder));
  if (!registered.some(isPrivate)) return registered;
  const inherit = (project: Project): Project => {
    const around = project.chosen ? [] : project.folders.flatMap((own) => privateProjectAround(registered, own) ?? []);
    return { ...project, mode: around.map(({ mode }) => mode).reduce(stricterMode, project.mode) };
  };
  const typed = ownFacts(environment, folder, 'typed-projects')
    .filter(({ name }) => !findProject(registered, name))
    .map(({ name, folders = [], remotes = [] }) => inherit({ ...namedProject(name), folders, remotes, chosen: false }));
  return [...registered.map(inherit), ...typed.filter(isPrivate)];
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
