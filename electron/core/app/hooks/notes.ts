import type { GivenNotes, ProjectNote } from '#shared/journal/project-notes';
import { findSlugs, fitNotes, readLocalNotes, readPreparedNotes } from '#core/actions/agents/notes/read-notes';
import type { Hook } from './hook';
import { CONTEXT_LIMIT } from './news';

export type Setting = Pick<Hook, 'environment' | 'memory' | 'installation' | 'project'>;

export const findOwnSlugs = ({ environment, memory, project }: Setting) =>
  findSlugs(environment, memory, project, project.checkout?.mainRoot);

/** The project's notes, in the room that the start hook's `other` texts leave. `shared` are those of the memory. */
export function readNotes(
  setting: Setting,
  brief: string,
  other: readonly string[],
  shared?: readonly ProjectNote[],
): GivenNotes {
  const { environment, memory, installation, project } = setting;
  const slugs = findOwnSlugs(setting);
  const notes = [
    ...(shared ?? readPreparedNotes(environment, memory, slugs)),
    ...readLocalNotes(environment, memory, slugs),
  ];
  const room = other.reduce((left, text) => left - text.length - 2, CONTEXT_LIMIT);
  return fitNotes(project, notes, { agent: installation.agent, brief, room });
}
