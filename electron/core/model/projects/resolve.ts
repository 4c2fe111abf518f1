import fs from 'node:fs';
import path from 'node:path';
import {
  findProject,
  GENERAL,
  isPrivate,
  namedProject,
  type OwnFacts,
  type Project,
  slugOf,
  staysOnMachine,
  stricterMode,
} from '#shared/journal/project';
import type { Environment } from '#core/base/environment';
import { recentCheckpoint } from './recent';
import { isWithin } from '#core/base/paths';
import { type Checkout, findCheckout, realFolder } from './checkout';
import { checkedName, defaultMode, ownFacts, privateProjectAround, readProjects, updateOwnFacts } from './registry';

export interface ProjectQuery {
  readonly name?: string;
  /** Default: the environment's. Null where the caller's folder means nothing, as in the app. */
  readonly cwd?: string | null;
  /**
   * What a hook or an agent sees first takes this machine's default. So does what a proposer sees, for that one
   * proposal. Neither a proposer nor a reader registers anything.
   */
  readonly by: 'hook' | 'agent' | 'proposer' | 'person' | 'reader';
}

export interface ResolvedProject extends Project {
  /** Where its code is, for the git state. */
  readonly checkout: Checkout | null;
}

export interface FolderMatch {
  readonly root: string;
  readonly checkout: Checkout | null;
  readonly project: Project | undefined;
  /** The name that it would be registered under. */
  readonly name: string;
  /** The private project whose folder holds this repository, unless the repository is registered in its own right. */
  readonly around: Project | undefined;
}

/** The repository's name, or a longer one where that is taken. */
function freeName(root: string, remote: string | null, isTaken: (name: string) => boolean): string {
  const parts = (remote?.split('/') ?? root.split(path.sep)).filter(slugOf);
  const names = (parts.length > 0 ? [parts.slice(-1), parts.slice(-2)] : [['project']]).map((last) => last.join('-'));
  const isFree = (name: string) => slugOf(name) !== GENERAL && !isTaken(name);
  let name = names.find(isFree);
  for (let serial = 2; !name; serial++) name = [`${slugOf(names[0]!).slice(0, 50)}-${serial}`].find(isFree);
  return name;
}

/** What to call a folder that is not registered. Two repositories with one folder name get two names. */
function nameFor(projects: readonly Project[], typed: readonly OwnFacts[], seen: Omit<FolderMatch, 'name'>): string {
  const [root, remote] = [seen.checkout?.mainRoot ?? seen.root, seen.checkout?.remote ?? null];
  const earlier = typed.find(({ remotes = [], folders = [] }) =>
    remote && remotes.length > 0 ? remotes.includes(remote) : folders.includes(root),
  );
  // A project that is only a name so far is taken to be this folder, unless that would make private work public.
  const isOther = (holder: Project) =>
    holder.remotes.length + holder.folders.length > 0 || (seen.around !== undefined && !isPrivate(holder));
  const isHeld = (name: string) => findProject(projects.filter(isOther), name) !== undefined;
  if (earlier && !isHeld(earlier.name)) return earlier.name;
  return freeName(root, remote, (name) => isHeld(name) || typed.some((other) => slugOf(other.name) === slugOf(name)));
}

/** What a folder is. Null for those that are no project: the home folder, what is above it, and the memory. */
export function identifyFolder(environment: Environment, folder: string, cwd: string): FolderMatch | null {
  const [here, home] = [realFolder(cwd), realFolder(environment.home)];
  if (isWithin(home, here) || isWithin(here, realFolder(folder))) return null;
  const found = findCheckout(here);
  // A repository of dotfiles at home does not make every folder below it one project.
  const checkout = found && isWithin(home, found.root) ? null : found;
  const projects = readProjects(environment, folder);
  const above = projects
    .flatMap((project) => project.folders.map((known) => ({ project, known })))
    .filter(
      ({ known }) =>
        (isWithin(here, known) && (!checkout || isWithin(known, checkout.root))) || known === checkout?.mainRoot,
    )
    .sort((a, b) => b.known.length - a.known.length)[0];
  const byRemote = projects.find(({ remotes }) => remotes.includes(checkout?.remote ?? ''));
  // A folder that now holds another repository is another project.
  const replaced = checkout?.remote && above && above.project.remotes.length > 0 && !isPrivate(above.project);
  const inner = above && checkout && above.known !== checkout.root && isWithin(above.known, checkout.root);
  const project = inner ? above.project : (byRemote ?? (replaced ? undefined : above?.project));
  const root = inner ? above.known : (checkout?.root ?? above?.known ?? here);
  const around =
    above && project === above.project ? undefined : privateProjectAround(projects, checkout?.mainRoot ?? root);
  const seen = { root, checkout, project, around };
  return { ...seen, name: project?.name ?? nameFor(projects, ownFacts(environment, folder, 'typed-projects'), seen) };
}

/**
 * The project whose mode rules a folder. A clone of a synced project that lies inside a private one is part of the
 * private one, unless that is only a folder of repositories in which an agent was once started.
 */
function rulerOf({ project, around }: FolderMatch): Project | undefined {
  if (!project || !around || isPrivate(project)) return project ?? around;
  return around.chosen || around.folders.some((outer) => findCheckout(outer)?.root === outer) ? around : project;
}

export function placeOf({ root, checkout }: Pick<FolderMatch, 'root' | 'checkout'>) {
  const whole = checkout?.root === root ? checkout : null;
  return { folders: whole ? [root, whole.mainRoot] : [root], remotes: whole?.remote ? [whole.remote] : [] };
}

function resolveHere(environment: Environment, folder: string, seen: FolderMatch, query: ProjectQuery): Project {
  const { project, name, root, checkout, around } = seen;
  if (project && rulerOf(seen) !== project) return around!;
  const known = project ?? findProject(readProjects(environment, folder), name);
  if (query.by === 'reader') return known ?? namedProject(name, around?.mode);
  const place = placeOf(seen);
  if (project?.folders.includes(root) && place.remotes.every((remote) => project.remotes.includes(remote)))
    return project;
  const firstMode = stricterMode(around?.mode ?? 'synced', defaultMode(environment, folder));
  if (query.by === 'proposer') return known ?? namedProject(name, firstMode);
  const isTyped = query.by === 'person' && !around;
  // A person's one command must not make later hooks publish the project, unless they named it.
  if (isTyped && !known && !query.name) {
    if (checkout) updateOwnFacts(environment, folder, name, place, 'typed-projects');
    return namedProject(checkout ? name : GENERAL);
  }
  const first = isTyped ? { mode: 'synced' as const } : { firstMode };
  updateOwnFacts(environment, folder, known?.name ?? name, { ...place, ...(!known && first) });
  return findProject(readProjects(environment, folder), name)!;
}

function isInMemory(folder: string, name: string): boolean {
  const project = namedProject(name);
  return fs.existsSync(path.join(folder, 'projects', project.slug)) || recentCheckpoint(folder, project) !== null;
}

function resolveNamed(
  environment: Environment,
  folder: string,
  { name, by }: Required<Pick<ProjectQuery, 'name' | 'by'>>,
  here: Project | undefined,
): Project {
  const projects = readProjects(environment, folder);
  const known = findProject(projects, name);
  const isAgent = by !== 'person' && by !== 'reader';
  // What an agent calls its work must not take it out of a private folder.
  const isShared = () => (known ? !isPrivate(known) : slugOf(name) === GENERAL || isInMemory(folder, name));
  if (isAgent && here && isPrivate(here) && isShared()) return here;
  const untold = isAgent && projects.some(isPrivate) ? 'local' : 'synced';
  if (slugOf(name) === GENERAL) {
    const general = known ?? namedProject(name);
    return { ...general, mode: stricterMode(general.mode, untold) };
  }
  if (known || by === 'reader') return known ?? namedProject(name);
  // A new name that is given inside a private project is most likely another word for the same work.
  const mode =
    here?.mode ??
    (!isAgent || isInMemory(folder, name) ? 'synced' : stricterMode(defaultMode(environment, folder), untold));
  if (isPrivate({ mode }) && by !== 'proposer') updateOwnFacts(environment, folder, name, { firstMode: mode });
  return namedProject(name, mode);
}

/** Finds the project for a name or a folder, and registers it on first sight. It starts no process and takes no lock. */
export function resolveProject(environment: Environment, folder: string, query: ProjectQuery): ResolvedProject {
  const { cwd = environment.cwd, by } = query;
  const name = query.name === undefined ? undefined : checkedName(query.name);
  const seen = cwd === null ? null : identifyFolder(environment, folder, cwd);
  if (seen && (name === undefined || slugOf(name) === slugOf(seen.name)))
    return { ...resolveHere(environment, folder, seen, query), checkout: seen.checkout };
  const here = seen ? rulerOf(seen) : undefined;
  const project = resolveNamed(environment, folder, { name: name ?? GENERAL, by }, here);
  if (here?.slug === project.slug) return { ...project, checkout: seen!.checkout };
  // The state of one project's code must not be written into another's record.
  const checkout = project.folders.map(findCheckout).find(Boolean) ?? (here ? null : (seen?.checkout ?? null));
  return { ...project, checkout };
}

/** Which project a proposal comes from, and whether that keeps it on this machine. It registers nothing. */
export function originOfProposal(
  environment: Environment,
  folder: string,
  { project: name, agent, cwd }: { readonly project?: string; readonly agent?: string; readonly cwd: string | null },
): { readonly project?: string; readonly local: boolean } {
  const projects = readProjects(environment, folder);
  const seen = cwd === null ? null : identifyFolder(environment, folder, cwd);
  const here = seen ? rulerOf(seen) : undefined;
  const told = name && (findProject(projects, name) || isInMemory(folder, name)) ? name : here?.slug;
  const local = (here !== undefined && isPrivate(here)) || staysOnMachine(projects, { project: told, agent });
  return { project: name ?? here?.slug, local };
}
