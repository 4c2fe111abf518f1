import type { Action } from './session';

export const actionVerbs: Readonly<Record<Action['kind'], string>> = {
  command: 'Ran',
  write: 'Wrote',
  skill: 'Used the skill',
  proposal: 'Proposed a change:',
  checkpoint: 'Saved a checkpoint:',
};

export const countSessions = (count: number) => `${count} ${count === 1 ? 'session' : 'sessions'}`;
