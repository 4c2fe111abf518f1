import { compareText } from '#shared/collections';
import type { MachineSeen } from '#shared/contract/sync';
import { walkCommits } from '#core/storage/git/commit-stream';
import { type Commit, trailerOf } from '#core/storage/git/commits';
import type { Repository } from '#core/storage/git/repository';
import { loadMachine } from '#core/base/machine';
import { storedIndex } from '#core/base/cache';

export const MACHINE_TRAILER = 'Coppice-Machine';

/** A commit made with plain git names no machine, so its author stands in. */
export function machineOfCommit({ message, author }: Commit): string {
  return trailerOf(message, MACHINE_TRAILER) ?? `${author.name} with git`;
}

type LastSeen = readonly [machine: string | undefined, seconds: number];

const isTime = (seconds: number) => !Number.isNaN(new Date(seconds * 1000).getTime());

async function lastSeenInCommits(
  repository: Repository,
  tips: readonly string[],
  known: readonly string[],
): Promise<LastSeen[]> {
  if (tips.every((tip) => known.includes(tip))) return [];
  if (!repository.git) {
    return (await walkCommits(repository, tips, known)).map(({ message, committer }) => [
      trailerOf(message, MACHINE_TRAILER),
      committer.time,
    ]);
  }
  const range = [...tips, ...known.map((tip) => `^${tip}`)];
  const log = await repository.git.text([
    'log',
    '-z',
    '--no-show-signature',
    '--format=%ct%n%B',
    '--ignore-missing',
    ...range,
    '--',
  ]);
  return log.split('\0').map((record) => [trailerOf(record, MACHINE_TRAILER), parseInt(record)]);
}

/** Every machine that has made a commit under these tips, newest first. History is read once and then extended. */
export async function machinesSeen(repository: Repository, tips: readonly string[]): Promise<MachineSeen[]> {
  const index = storedIndex<{ tips: readonly string[]; newest: [string, number][] }>(repository, 'machines');
  const newest = new Map(index.get()?.newest);
  const fresh = await lastSeenInCommits(repository, tips, index.get()?.tips ?? []);
  for (const [name, seconds] of fresh) {
    if (name && isTime(seconds)) newest.set(name, Math.max(seconds, newest.get(name) ?? 0));
  }
  if (fresh.length > 0) index.put({ tips, newest: [...newest] });
  const own = loadMachine(repository.environment).name;
  return [...newest]
    .map(([name, seconds]) => ({ name, at: new Date(seconds * 1000).toISOString(), isThis: name === own }))
    .sort((one, other) => compareText(other.at, one.at));
}
