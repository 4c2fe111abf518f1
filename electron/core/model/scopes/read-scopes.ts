import { agentNames, agentTitles } from '#shared/contract/agent-names';
import { EVERYWHERE, formatScope, parseScope, type Scope } from '#shared/contract/scope';
import type { ScopeChoice } from '#shared/contract/scopes';
import { CoppiceError } from '#shared/errors';
import { findProject, isPrivate, isRecorded, type Project, slugOf } from '#shared/journal/project';
import { fileOfScope, scopeOfFile, type Shelves } from '#shared/roles/scope-files';
import type { Context } from '#core/base/context';
import { loadMachine } from '#core/base/machine';
import type { Snapshot } from '#core/storage/memory/snapshot';
import { readProjects } from '#core/model/projects/registry';
import { readRoles } from '#core/model/roles/read-roles';

/** Where a scope's new entries go. */
export interface Destination {
  readonly scope: Scope;
  /** A path in the memory, or with `local` in this machine's folder for local projects. */
  readonly file: string;
  readonly local: boolean;
}

export interface Scopes {
  readonly projects: readonly Project[];
  /** The scope of a file's entries, with merged projects as one. Null for a file that is only read on demand. */
  readonly of: (file: string) => Scope | null;
  /** Fails for text that is no scope, for an ignored project, and for a file whose role keeps it from agents. */
  readonly destination: (typed: string) => Destination;
  /** The scopes that this memory and this machine know of, with these other machines. */
  readonly choices: (machines: readonly string[]) => ScopeChoice[];
}

export async function readScopes(context: Context, snapshot: Snapshot): Promise<Scopes> {
  const { environment, folder } = snapshot.memory;
  const roles = await readRoles(context, snapshot);
  const projects = readProjects(environment, folder);
  const shelves: Shelves = {
    layout: roles.layout,
    paths: [...snapshot.files.keys()],
    isWritable: (file) => snapshot.parse(file) !== null && /^(?:loaded|notes)$/.test(roles.of(file).role),
    inBrief: roles.inBrief,
  };
  const projectOf = (scope: Scope | null) =>
    scope?.kind === 'project' ? findProject(projects, scope.name) : undefined;
  const filed = <Given extends Scope | null>(scope: Given): Scope | Given => {
    const project = projectOf(scope);
    return project ? { kind: 'project', name: project.slug } : scope;
  };
  const of = (file: string) =>
    /^(?:loaded|notes)$/.test(roles.of(file).role) ? filed(scopeOfFile(shelves, file)) : null;

  function locate(typed: string): Destination {
    const scope = filed(parseScope(typed));
    const project = projectOf(scope);
    if (!project || !isPrivate(project)) return { scope, file: fileOfScope(shelves, scope), local: false };
    if (isRecorded(project)) return { scope, file: `projects/${project.slug}/notes.md`, local: true };
    throw new CoppiceError(
      'forbidden',
      `The project ${project.name} is ignored, so its sessions are given no notes.`,
      `To keep notes for it on this machine: coppice project set ${project.slug} local`,
    );
  }

  function destination(typed: string): Destination {
    const found = locate(typed);
    const { role, corrected } = roles.of(found.file);
    if (
      found.local ||
      corrected === undefined ||
      role === 'loaded' ||
      (role === 'notes' && found.scope.kind === 'project')
    )
      return found;
    throw new CoppiceError(
      'bad-path',
      `You gave ${found.file} the role "${role}", so its entries would reach no session.`,
      `Nothing was changed. To take that back: coppice roles set ${corrected || '.'} auto`,
    );
  }

  function choices(machines: readonly string[]): ScopeChoice[] {
    const inUse = snapshot.gardenPaths.flatMap((file) => of(file) ?? []);
    const namesInUse = (kind: 'project' | 'machine') =>
      inUse.flatMap((scope) => (scope.kind === kind && !projectOf(scope) ? scope.name : []));
    const named = (kind: 'project' | 'machine', names: readonly string[]) =>
      [...names, ...namesInUse(kind)].filter(slugOf).map((name) => [{ kind, name: slugOf(name) }, name] as const);
    const current = projects.filter((project) => isRecorded(project) && !project.archived).map(({ name }) => name);
    const titled: (readonly [Scope, string])[] = [
      [EVERYWHERE, 'Everywhere'],
      ...named('project', current),
      ...agentNames.map((name) => [{ kind: 'agent', name }, agentTitles[name]] as const),
      ...named('machine', [loadMachine(environment).name, ...machines]),
    ];
    const listed = new Map<string, ScopeChoice>();
    for (const [scope, title] of titled) {
      const text = formatScope(scope);
      if (listed.has(text)) continue;
      const { file, local } = locate(text);
      listed.set(text, { scope: text, kind: scope.kind, title, file, local });
    }
    return [...listed.values()];
  }

  return { projects, of, destination, choices };
}
