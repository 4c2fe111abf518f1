import { type ProjectMode, projectModes } from '#shared/journal/project';

export const modeLabels: Record<ProjectMode, string> = { synced: 'Synced', local: 'Local', ignored: 'Ignored' };

export const modeOptions = projectModes.map((value) => ({ value, label: modeLabels[value] }));

export const modeMeanings: Record<ProjectMode, string> = {
  synced: 'Its checkpoints and runs go into the memory, and so to your remote and your other machines.',
  local: 'Its checkpoints and runs stay on this machine, outside the repository.',
  ignored: 'Nothing is recorded for it, and agents get no resume text.',
};
