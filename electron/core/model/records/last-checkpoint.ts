import { isPrivate, type Project } from '#shared/journal/project';
import type { Environment } from '#core/base/environment';
import { localRoot } from '#core/model/projects/places';
import { recentCheckpoint } from '#core/model/projects/recent';

/** When an agent or a person last wrote a checkpoint for the project, if that was lately. */
export function lastCheckpointAt(environment: Environment, folder: string, project: Project): string | null {
  const root = isPrivate(project) ? localRoot(environment, folder) : folder;
  return recentCheckpoint(root, project, ({ origin }) => origin === 'manual')?.at ?? null;
}
