import type { Decision } from '#shared/contract/decisions';
import { GENERAL } from '#shared/journal/project';
import { decisionsOf } from '../decisions/decisions';
import { attachedTo } from '../memory/open';
import type { Desk } from './open';

/** Every decision, newest first, looked up once for each call. */
export const decisionsAt = attachedTo(({ context, snapshot }: Desk): Promise<readonly Decision[]> =>
  decisionsOf(context, snapshot),
);

/** It has a file or a log entry of its own, and is not just a line in a checkpoint. */
export function isRecord({ family }: Decision): boolean {
  return family !== 'crystal';
}

/** It is accepted, or an agent's proposal that waits for review. */
export function holds({ status, proposal }: Decision): boolean {
  return status === 'accepted' || proposal !== null;
}

export function belongsTo(slug: string): (decision: Decision) => boolean {
  return ({ project }) => (project ?? GENERAL) === slug;
}

/** Its time or, where only a day, month or year is known, the first noon of that. */
export function timeOf({ at, date }: Decision): string | null {
  const stated = at ?? (date.length > 10 ? date : `${`${date}-01-01`.slice(0, 10)}T12:00:00`);
  return Number.isNaN(Date.parse(stated)) ? null : new Date(stated).toISOString();
}
