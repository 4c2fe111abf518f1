import { z } from 'zod';
import { type Project, type ProjectMode, projectModes } from '../journal/project';
import { read, returns, write } from './method';

export interface ProjectSummary extends Project {
  readonly checkpoints: number;
  readonly crystals: number;
  /** Records that only this machine has. Making the project synced moves them into the memory. */
  readonly localRecords: number;
  /** Whether this machine sends its unfinished work to the others. */
  readonly handoffTravels: boolean;
  readonly lastActive: string | null;
}

const name = z.string().trim().min(1);
const mode = z.enum(projectModes);

export const projectsMethods = {
  /** The most recently active first. */
  'projects.list': read(z.object({}), returns<{ projects: ProjectSummary[]; defaultMode: ProjectMode }>()),
  'projects.add': write(
    z.object({
      folder: z.string().min(1),
      name: name.optional(),
      mode: mode.optional(),
      /** Fails where `mode` would change the mode that a known project was given. */
      keepsMode: z.boolean().optional(),
    }),
    returns<Project>(),
  ),
  'projects.set': write(z.object({ name, mode }), returns<Project>()),
  /** Chooses whether this machine sends a synced project's handoff with each sync. */
  'projects.setHandoff': write(
    z.object({ name, travels: z.boolean() }),
    returns<Project & Pick<ProjectSummary, 'handoffTravels'>>(),
  ),
  'projects.archive': write(z.object({ name, archived: z.boolean() }), returns<Project>()),
  /** From then on `name` is another name for `into`. No file moves. */
  'projects.merge': write(z.object({ name, into: name }), returns<Project>()),
  /** Undoes a merge. */
  'projects.separate': write(z.object({ name }), returns<Project>()),
  /** Sets the mode of projects that a hook sees first on this machine. */
  'projects.setDefault': write(z.object({ mode }), returns<{ mode: ProjectMode }>()),
};
