import type { Distance } from '#shared/contract/sync';
import { attachedTo } from '#core/base/attached';
import { countCommits } from '#core/storage/git/commit-stream';
import type { Repository } from '#core/storage/git/repository';
import { lastSeenTip, readRemote } from './remote';

const lastCount = attachedTo((_repository: Repository) => ({ tips: '', distance: { ahead: 0, behind: 0 } }));

/** Commits to send and to receive, as of the last fetch. It never touches the network. Without a remote, none. */
export async function measureDistance(repository: Repository): Promise<Distance> {
  const remote = readRemote(repository);
  if (!remote) return { ahead: 0, behind: 0 };
  const [mine, theirs] = [repository.head().commit, lastSeenTip(repository, remote)];
  const [last, tips] = [lastCount(repository), `${mine} ${theirs}`];
  if (last.tips === tips) return last.distance;
  const count = (tip: string | null, other: string | null) =>
    tip ? countCommits(repository, tip, other ? [other] : []) : 0;
  const [ahead, behind] = await Promise.all([count(mine, theirs), count(theirs, mine)]);
  return Object.assign(last, { tips, distance: { ahead, behind } }).distance;
}
