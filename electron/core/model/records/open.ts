import { unique } from '#shared/collections';
import { CoppiceError } from '#shared/errors';
import { findProject, namedProject, type Project, projectOfFile, slugOf } from '#shared/journal/project';
import { folderOf } from '#shared/markdown/file-kinds';
import { storedAnswer } from '#core/base/cache';
import type { Context } from '#core/base/context';
import type { Ledger } from '#core/storage/ledger/ledger';
import { readSnapshot, type Snapshot } from '#core/storage/memory/snapshot';
import { readProjects } from '#core/model/projects/registry';
import { type ProjectQuery, resolveProject, type ResolvedProject } from '#core/model/projects/resolve';
import { type Journal, loadJournal } from './load';
import { localLedger } from '#core/model/projects/local-ledger';

/** The journal together with the memory and the projects that give it meaning. */
export interface JournalContext {
  readonly context: Context;
  readonly snapshot: Snapshot;
  readonly local: Ledger;
  readonly journal: Journal;
  /** The registered ones, and those that only a record or a folder under `projects/` names. */
  readonly projects: readonly Project[];
}

export async function loadJournalContext(context: Context): Promise<JournalContext> {
  const { environment } = context;
  const snapshot = await readSnapshot(context);
  const journal = loadJournal(environment, context.folder());
  const registered = readProjects(environment, context.folder());
  // Only a folder directly under `projects/` is listed: `projects/README.md` is no project.
  const folders = unique(unique(snapshot.gardenPaths.map(folderOf)).map((folder) => folder.split('/', 2).join('/')));
  const names = new Map([
    ...folders.flatMap((folder) => projectOfFile(`${folder}/`) ?? []).map((slug) => [slug, slug] as const),
    ...storedAnswer(snapshot.memory, 'journal-projects', journal.key, () => [
      ...new Map(journal.records.map(({ project, crystal }) => [project, crystal.project])),
    ]),
  ]);
  const others = [...names]
    .filter(([slug]) => !findProject(registered, slug))
    .map(([slug, name]) => namedProject(name && slugOf(name) === slug ? name : slug));
  return { context, snapshot, journal, local: localLedger(snapshot.memory), projects: [...registered, ...others] };
}

/** The slug under which a name is filed now, merges considered. */
export function filedUnder({ projects }: JournalContext): (name: string | null | undefined) => string | null {
  const homes = new Map(
    projects.flatMap(({ slug, aliases }) => [slug, ...aliases].map((name) => [name, slug] as const)),
  );
  return (name) => (name ? (homes.get(name) ?? homes.get(slugOf(name)) ?? (slugOf(name) || null)) : null);
}

export function requireProject({ projects }: JournalContext, name: string): Project {
  const project = findProject(projects, name);
  if (project) return project;
  throw new CoppiceError('not-found', `There is no project called ${name}.`, 'See coppice project list.');
}

interface Where {
  readonly project?: string;
  readonly cwd?: string;
}

/** The app's own working folder says nothing about what the person means. */
export const callerFolder = ({ environment, host }: Context): string | null =>
  host === 'desktop' || host === 'browser' ? null : environment.cwd;

export function projectFor(context: Context, { project, cwd }: Where, by: ProjectQuery['by']): ResolvedProject {
  return resolveProject(context.environment, context.folder(), {
    name: project,
    cwd: cwd ?? callerFolder(context),
    by,
  });
}
