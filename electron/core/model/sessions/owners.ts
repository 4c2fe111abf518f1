import { findProject, GENERAL, isRecorded } from '#shared/journal/project';
import { digest } from '#core/base/digest';
import { defaultMode, readProjects } from '#core/model/projects/registry';
import { resolveProject } from '#core/model/projects/resolve';
import type { Where } from './places';
import type { KeptSession } from './store';

type Owner = Pick<KeptSession, 'project' | 'root'>;

/** Says which project a session belongs to, and whether it may be kept. It holds for the projects as they are now. */
export function loadOwners({ environment, folder }: Where) {
  const projects = readProjects(environment, folder());
  const resolved = new Map<string, ReturnType<typeof resolveProject>>();
  const resolve = (cwd: string, by: 'reader' | 'proposer') => {
    const key = `${by} ${cwd}`;
    if (!resolved.has(key)) resolved.set(key, resolveProject(environment, folder(), { cwd, by }));
    return resolved.get(key)!;
  };
  const registered = (slug: string | null) => findProject(projects, slug ?? GENERAL);
  const isIgnored = (slug: string | null) => !isRecorded(registered(slug) ?? { mode: 'local' });
  function find(cwd: string): Owner {
    const { slug, checkout } = resolve(cwd, 'reader');
    return { project: slug === GENERAL ? null : slug, root: checkout?.mainRoot ?? cwd };
  }
  return {
    stamp: digest(JSON.stringify([projects, defaultMode(environment, folder())])),
    find,
    isIgnored,
    /** A folder that is gone, such as a finished worktree, no longer shows its project, so the earlier answer stands. */
    findAgain(session: KeptSession): Owner {
      const now = find(session.folder);
      if (now.project && registered(now.project)) return now;
      return { project: session.project && (registered(session.project)?.slug ?? session.project), root: session.root };
    },
    /** A project that nobody has registered has this machine's default mode, as it would when a hook first saw it. */
    mayRead: (folders: readonly string[]) => folders.every((cwd) => isRecorded(resolve(cwd, 'proposer'))),
    mayKeep: ({ project, folders, root }: KeptSession) =>
      !isIgnored(project) && [root, ...folders].every((cwd) => isRecorded(resolve(cwd, 'reader'))),
    /** Two repositories of one name are told apart only once they are registered, and until then by their folders. */
    isSameProject: (one: Owner, other: Owner) =>
      one.project !== null && one.project === other.project && (one.root === other.root || !!registered(one.project)),
  };
}

export type Owners = ReturnType<typeof loadOwners>;
