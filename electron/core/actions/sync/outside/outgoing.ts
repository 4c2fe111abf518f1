import type { OtherCommit } from '#shared/contract/sync';
import { CoppiceError } from '#shared/errors';
import { blobId } from '#core/storage/git/blob-id';
import { listCommits } from '#core/storage/git/commit-stream';
import { type Commit, messageLine } from '#core/storage/git/commits';
import type { Repository } from '#core/storage/git/repository';
import { readSyncStatus } from '../records';
import { nameSome } from '../refusals';
import { lastSeenTip, requireRemote } from '../remote';
import type { Differences } from '../merge/versions';
import { diffOutside, rootTree } from './changes';

/** Those that change files outside the memory. A merge counts only for what it has from none of its parents. */
async function findOtherCommits(memory: Repository, commits: readonly Commit[]): Promise<OtherCommit[]> {
  const found: OtherCommit[] = [];
  for (const { id, tree, parents, message, author } of memory.prefix ? commits : []) {
    const sides: Differences[] = [];
    for (const parent of parents.length > 0 ? parents : [null])
      sides.push(await diffOutside(memory, await rootTree(memory, parent), tree));
    const changes = [...sides[0]!.values()].filter(({ path }) => sides.every((side) => side.has(path)));
    if (changes.length === 0) continue;
    found.push({
      id: blobId(JSON.stringify([author.time, changes])).slice(0, 12),
      commit: id,
      subject: messageLine(message.split('\n')[0]!, 100),
      files: changes.map(({ path }) => path),
    });
  }
  return found;
}

/** The person's other commits that the remote lacked at the last fetch, oldest first. */
export async function listOtherCommits(memory: Repository): Promise<OtherCommit[]> {
  const [head, tip] = [memory.head().commit, lastSeenTip(memory, requireRemote(memory))];
  return memory.prefix && head ? findOtherCommits(memory, await listCommits(memory, [head], tip ? [tip] : [])) : [];
}

/** Stops before the person's other commits are sent or rebuilt, unless they have agreed to send each. */
export async function refuseOtherCommits(memory: Repository, commits: readonly Commit[]): Promise<void> {
  const { allowedCommits } = readSyncStatus(memory.environment, memory.folder);
  const names = (await findOtherCommits(memory, commits))
    .filter(({ id }) => !allowedCommits.includes(id))
    .map(({ commit, subject, files }) => `${commit.slice(0, 7)} “${messageLine(subject, 40)}” (${files[0]})`);
  if (names.length === 0) return;
  throw new CoppiceError(
    'other-commits',
    `Nothing was sent, because your commits outside the memory would go too: ${nameSome(names)}.`,
    'List them with coppice remote other-commits. To send them too, run coppice sync --send-other-commits.',
  );
}
