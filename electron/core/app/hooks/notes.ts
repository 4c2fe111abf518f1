import type { GivenNotes, ProjectNote } from '#shared/journal/project-notes';
import { findSlugs, fitNotes, readLocalNotes, readPreparedNotes } from '#core/actions/agents/notes/read-notes';
import { clients } from '#core/actions/agents/clients/index';
import { CONTEXT_LIMIT } from '#core/actions/agents/text-limit';
import type { Hook } from './hook';

export type Setting = Pick<Hook, 'environment' | 'memory' | 'installation' | 'project' | 'limit'>;

export const findOwnSlugs = ({ environment, memory, project }: Setting) =>
  findSlugs(environment, memory, project, project.checkout?.mainRoot);

/** The project's notes, in the room that the start hook's `other` texts leave. `shared` are those of the memory. */
export function readNotes(
  setting: Setting,
  brief: string,
  other: readonly string[],
  shared?: readonly ProjectNote[],
): GivenNotes {
  const { environment, memory, installation, project, limit } = setting;
  const slugs = findOwnSlugs(setting);
  const notes = [
    ...(shared ?? readPreparedNotes(environment, memory, slugs)),
    ...readLocalNotes(environment, memory, slugs),
  ];
  const { size, sizeOf } = limit;
  const besideBrief = clients[installation.agent].instructions ? size : size - sizeOf(brief) - 2;
  const room = other.reduce((left, text) => left - sizeOf(text) - 2, Math.min(CONTEXT_LIMIT, besideBrief));
  return fitNotes(project, notes, { agent: installation.agent, brief, room, sizeOf });
}
