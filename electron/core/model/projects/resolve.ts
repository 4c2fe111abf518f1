import fs from 'node:fs';
import path from 'node:path';
import { findProject, GENERAL, isPrivate, namedProject, type Project, slugOf } from '#shared/journal/project';
import type { Environment } from '#core/base/environment';
import { recentCheckpoint } from './recent';
import { isWithin } from '#core/base/paths';
import { type Checkout, findCheckout, realFolder } from './checkout';
import { checkedName, defaultMode, readProjects, updateOwnFacts } from './registry';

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
}

/** The repository's name, or a longer one where that belongs to a project with another remote or folder. */
function freeName(projects: readonly Project[], root: string, remote: string | null): string {
  const parts = (remote?.split('/') ?? root.split(path.sep)).filter(slugOf);
  const names = (parts.length > 0 ? [parts.slice(-1), parts.slice(-2)] : [['project']]).map((last) => last.join('-'));
  const isFree = (name: string) => {
    const holder = findProject(projects, name);
    return slugOf(name) !== GENERAL && (!holder || (holder.remotes.length === 0 && holder.folders.length === 0));
  };
  let name = names.find(isFree);
  for (let serial = 2; !name; serial++) name = [`${slugOf(names[0]!).slice(0, 50)}-${serial}`].find(isFree);
  return name;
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
  const name = project?.name ?? freeName(projects, checkout?.mainRoot ?? root, checkout?.remote ?? null);
  return { root, checkout, project, name };
}

export function placeOf({ root, checkout }: Pick<FolderMatch, 'root' | 'checkout'>) {
  const whole = checkout?.root === root ? checkout : null;
  return { folders: whole ? [root, whole.mainRoot] : [root], remotes: whole?.remote ? [whole.remote] : [] };
}

function resolveHere(environment: Environment, folder: string, seen: FolderMatch, query: ProjectQuery): Project {
  const { project, name, root, checkout } = seen;
  if (query.by === 'reader')
    return project ?? findProject(readProjects(environment, folder), name) ?? namedProject(name);
  const place = placeOf(seen);
  if (project?.folders.includes(root) && place.remotes.every((remote) => project.remotes.includes(remote)))
    return project;
  const namesake = findProject(readProjects(environment, folder), name);
  if (query.by === 'proposer') return namesake ?? namedProject(name, defaultMode(environment, folder));
  // A person's one command must not make later hooks publish the project, unless they named it.
  if (query.by === 'person' && !namesake && !query.name) return namedProject(checkout ? name : GENERAL);
  const first = query.by === 'person' ? { mode: 'synced' as const } : { firstMode: defaultMode(environment, folder) };
  updateOwnFacts(environment, folder, namesake?.name ?? name, { ...place, ...(!namesake && first) });
  return findProject(readProjects(environment, folder), name)!;
}

function isInMemory(folder: string, name: string): boolean {
  const project = namedProject(name);
  return fs.existsSync(path.join(folder, 'projects', project.slug)) || recentCheckpoint(folder, project) !== null;
}

function resolveNamed(
  environment: Environment,
  folder: string,
  name: string,
  by: ProjectQuery['by'],
  around?: Project,
) {
  const known = findProject(readProjects(environment, folder), name);
  if (known || by === 'reader' || slugOf(name) === GENERAL) return known ?? namedProject(name);
  // A new name that is given inside a private project is most likely another word for the same work.
  const mode =
    around?.mode ?? (by === 'person' || isInMemory(folder, name) ? 'synced' : defaultMode(environment, folder));
  if (mode !== 'synced' && by !== 'proposer') updateOwnFacts(environment, folder, name, { firstMode: mode });
  return namedProject(name, mode);
}

/** Finds the project for a name or a folder, and registers it on first sight. It starts no process and takes no lock. */
export function resolveProject(environment: Environment, folder: string, query: ProjectQuery): ResolvedProject {
  const { cwd = environment.cwd, by } = query;
  const name = query.name === undefined ? undefined : checkedName(query.name);
  const seen = cwd === null ? null : identifyFolder(environment, folder, cwd);
  if (seen && (name === undefined || slugOf(name) === slugOf(seen.name))) {
    const project = resolveHere(environment, folder, seen, query);
    return { ...project, checkout: seen.checkout };
  }
  const project = resolveNamed(environment, folder, name ?? GENERAL, by, seen?.project);
  // What an agent calls its work must not take it out of a private folder.
  if (seen?.project && isPrivate(seen.project) && !isPrivate(project) && by !== 'person' && by !== 'reader')
    return { ...seen.project, checkout: seen.checkout };
  const registered = seen?.project?.slug === project.slug ? null : project.folders.map(findCheckout).find(Boolean);
  const foreign = seen?.project && seen.project.slug !== project.slug;
  return { ...project, checkout: registered ?? (foreign ? null : (seen?.checkout ?? null)) };
}
