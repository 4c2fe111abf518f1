import type { PrivatePart } from '#shared/contract/assistant';
import { CoppiceError } from '#shared/errors';
import { findProject, isPrivate, type Project, slugOf } from '#shared/journal/project';
import { remembering } from '#shared/remembering';
import { readProjects } from '#core/model/projects/registry';
import { resolveProject } from '#core/model/projects/resolve';
import type { Where } from '#core/model/sessions/places';
import type { KeptSession } from '#core/model/sessions/store';
import type { Roles } from '#core/model/roles/read-roles';
import { findFilters } from '#core/storage/git/filters';
import type { Snapshot } from '#core/storage/memory/snapshot';

/** Decides what may be sent, and notes each private part that it is asked about. */
export function openGate(include: readonly string[]) {
  const parts = new Map<string, PrivatePart>();
  return {
    admits(name: string, why: PrivatePart['why']): boolean {
      const isNamed = (typed: string) => (why === 'encrypted' ? typed : slugOf(typed)) === name;
      const included = include.includes('all') || include.some(isNamed);
      parts.set(name, { name, why, included });
      return included;
    },
    parts: () => [...parts.values()],
  };
}

export type Gate = ReturnType<typeof openGate>;

/** A mirror of a client's own notes names a project by its folder: by the whole path with dashes, or by its last name. */
function projectNamed(projects: readonly Project[], name: string): Project | undefined {
  const namesOf = (folder: string) => [folder.replace(/[^a-z\d]/gi, '-'), folder.split(/[\\/]/).at(-1)!];
  const isFolder = (folder: string) => namesOf(folder).some((own) => slugOf(own) === slugOf(name));
  return findProject(projects, name) ?? projects.find(({ folders }) => folders.some(isFolder));
}

/** Those of the files that may be sent. */
export async function admitFiles(snapshot: Snapshot, roles: Roles, gate: Gate, files: readonly string[]) {
  const projects = readProjects(snapshot.memory.environment, snapshot.memory.folder);
  const encrypted = await findFilters(snapshot, files);
  return files.filter((file) => {
    const project = projectNamed(projects, roles.audience(file).project ?? '');
    const asProject = !project || !isPrivate(project) || gate.admits(project.slug, 'private-project');
    const asFile = !encrypted.has(file) || gate.admits(file, 'encrypted');
    return asProject && asFile;
  });
}

/** Those of the sessions that may be sent. A project that nobody has registered has this machine's default mode. */
export function admitSessions<Session extends KeptSession>(where: Where, gate: Gate, sessions: readonly Session[]) {
  const { environment, folder } = where;
  const projects = readProjects(environment, folder());
  const projectAt = remembering((cwd: string) => resolveProject(environment, folder(), { cwd, by: 'proposer' }));
  return sessions.filter(({ project, root, folders }) => {
    // Its folder may be gone, and it may have worked in other projects too.
    const touched = [findProject(projects, project ?? '') ?? [], ...[root, ...folders].map(projectAt)].flat();
    const admitted = touched.filter(isPrivate).map(({ slug }) => gate.admits(slug, 'private-project'));
    return admitted.every(Boolean);
  });
}

/** Fails where there is nothing to send because all of it is private. */
export function refuseWithheld(parts: readonly PrivatePart[], hint: string): void {
  const names = parts.filter(({ included }) => !included).map(({ name }) => name);
  if (names.length === 0) return;
  const message = `Nothing can be sent, because this is encrypted or belongs to a local or ignored project: ${names.join(', ')}.`;
  throw new CoppiceError('forbidden', message, hint);
}
