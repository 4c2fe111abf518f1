import path from 'node:path';
import { unique } from '#shared/collections';
import { findProject, type Project, slugOf } from '#shared/journal/project';
import { composeNotes, type GivenNotes, notesFrom, type ProjectNote } from '#shared/journal/project-notes';
import { readSealed } from '#core/base/cache';
import { readText } from '#core/base/disk';
import type { Environment } from '#core/base/environment';
import { foldersOfMemory } from '#core/base/machine';
import { listLocalNotes } from '#core/model/projects/local-notes';
import { readProjects } from '#core/model/projects/registry';
import { isSafe } from '#core/actions/journal/prepared-resume';
import { dashed } from '../clients/project-memories';
import type { TextLimit } from '../text-limit';

export interface PreparedNotes {
  /** Changes with anything that the notes were made from. */
  readonly key: string;
  readonly notes: readonly ProjectNote[];
}

export const notesFolder = (environment: Environment, memory: string) =>
  path.join(foldersOfMemory(environment, memory).state, 'notes');

export const notesFile = (environment: Environment, memory: string, slug: string) =>
  path.join(notesFolder(environment, memory), `${slug}.json`);

/** A project's slugs. What Claude Code noted before the project was registered is filed under its folder's path. */
export function findSlugs(environment: Environment, memory: string, project: Project, root?: string): string[] {
  const others = readProjects(environment, memory).filter(({ slug }) => slug !== project.slug);
  const byPath = [...project.folders, ...(root ? [root] : [])]
    .flatMap((folder) => [dashed(folder), dashed(folder).replace(dashed(environment.home), '')].map(slugOf))
    .filter((slug) => slug && !findProject(others, slug));
  return unique([project.slug, ...project.aliases, ...byPath]);
}

export const readPreparedNotes = (environment: Environment, memory: string, slugs: readonly string[]) =>
  slugs.flatMap((slug) => readSealed<PreparedNotes>(notesFile(environment, memory, slug))?.notes ?? []);

/** No review stands between a local file and the agent, so lines that would have had a warning are left out. */
export function readLocalNotes(environment: Environment, memory: string, slugs: readonly string[]): ProjectNote[] {
  return notesFrom(
    listLocalNotes(environment, memory, slugs).map((note) => ({
      file: note.path.replaceAll(path.sep, '/'),
      path: note.path,
      text: (readText(note.path) ?? '')
        .replace(/^\uFEFF/, '')
        .split(/\r?\n/)
        .filter(isSafe)
        .join('\n'),
    })),
  );
}

/** The notes for one agent, less those that its brief holds, in at most `room` characters. */
export function fitNotes(
  { name }: Project,
  notes: readonly ProjectNote[],
  { agent, brief, room, sizeOf }: { agent: string; brief: string; room: number } & Pick<TextLimit, 'sizeOf'>,
): GivenNotes {
  const own = notes.filter(({ client = agent, file }) => client === agent && !brief.includes(`\n[${file}]\n`));
  return composeNotes(name, own, room, sizeOf);
}
