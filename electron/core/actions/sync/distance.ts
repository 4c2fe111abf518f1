import type { Distance } from '#shared/contract/sync';
import { storedAnswer } from '#core/base/cache';
import { countCommits } from '#core/storage/git/commit-stream';
import { shallowCommits } from '#core/storage/git/git-folder';
import type { Repository } from '#core/storage/git/repository';
import { lastSeenTip, readRemote } from './remote';

/** Commits to send and to receive, as of the last fetch. It never touches the network. Without a remote, none. */
export async function measureDistance(repository: Repository): Promise<Distance> {
  const remote = readRemote(repository);
  if (!remote) return { ahead: 0, behind: 0 };
  const [mine, theirs] = [repository.head().commit, lastSeenTip(repository, remote)];
  const count = (tip: string | null, other: string | null) =>
    tip ? countCommits(repository, tip, other ? [other] : []) : 0;
  return storedAnswer(repository, 'distance', [mine, theirs, ...shallowCommits(repository)].join(), async () => {
    const [ahead, behind] = await Promise.all([count(mine, theirs), count(theirs, mine)]);
    return { ahead, behind };
  });
}
