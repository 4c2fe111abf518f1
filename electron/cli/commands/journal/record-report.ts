import type { Recorded } from '#shared/contract/journal';
import { GENERAL } from '#shared/journal/project';
import { oneLine, plain } from '../../terminal';

const howToShare = (project: string) =>
  project === GENERAL
    ? 'To share a record, name a synced project with --project.'
    : `To share it: coppice project set ${project} synced`;

export function describeRecord({ path, project, place, proposals, unmatched }: Recorded): string[] {
  return [
    `Wrote ${plain(path)}`,
    place === 'machine' && `It stays on this machine. ${howToShare(project)}`,
    proposals.length > 0 && `Memory candidates waiting for review: ${proposals.length}`,
    ...unmatched.map((words) => `Not closed, because it names no single open loop: ${oneLine(words)}`),
  ].filter((line) => typeof line === 'string');
}
