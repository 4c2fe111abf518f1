import { dayOf } from '#shared/journal/days';
import type { SessionSummary } from '#shared/sessions/session';
import { colour, oneLine } from '../../terminal';

export const timeOf = (at: string) => `${dayOf(at)} ${new Date(at).toTimeString().slice(0, 5)}`;

export function rowOf({ id, agent, project, title, startedAt, turns }: SessionSummary): string[] {
  const count = `${turns} ${turns === 1 ? 'turn' : 'turns'}`;
  const where = oneLine(project ?? '', 24);
  return [colour.dim(timeOf(startedAt)), agent, where, count, oneLine(title, 60), colour.dim(oneLine(id))];
}
