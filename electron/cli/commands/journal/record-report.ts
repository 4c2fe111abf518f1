import type { Recorded } from '#shared/contract/journal';
import { oneLine, plain } from '../../terminal';

export function describeRecord({ path, project, place, proposals, unmatched }: Recorded): string[] {
  return [
    `Wrote ${plain(path)}`,
    place === 'machine' && `It stays on this machine. To share it: coppice project set ${project} synced`,
    proposals.length > 0 && `Memory candidates waiting for review: ${proposals.length}`,
    ...unmatched.map((words) => `Not closed, because it names no single open loop: ${oneLine(words)}`),
  ].filter((line) => typeof line === 'string');
}
