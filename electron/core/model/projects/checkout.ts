import fs from 'node:fs';
import { homedir } from 'node:os';
import path from 'node:path';
import { remoteKey } from '#shared/journal/project';
import { orElse } from '#shared/or-else';
import { readConfigFile } from '#core/storage/git/config';
import { findRoots, type GitFolder, readGitFolder } from '#core/storage/git/git-folder';
import { type Head, readHead } from '#core/storage/git/refs';
import { readTableList } from '#core/storage/git/reftable';

/** A git working folder, as its `.git` files describe it. Hooks cannot afford to start git. */
export interface Checkout {
  readonly root: string;
  /** The first working folder of the repository. It differs from `root` in a linked worktree. */
  readonly mainRoot: string;
  readonly remote: string | null;
  readonly branch: string | null;
  readonly commit: string | null;
}

export const realFolder = (folder: string) => orElse(folder, () => fs.realpathSync.native(folder));

function nearestRepository(start: string): GitFolder | null {
  for (const root of findRoots(realFolder(start))) {
    const place = orElse(null, () => readGitFolder(root));
    if (place && fs.existsSync(path.join(place.gitdir, 'HEAD'))) return place;
  }
  return null;
}

/** A project's state is an extra, so whatever cannot be read is unknown. That includes refs in a reftable. */
const headIfReadable = (place: GitFolder) => orElse<Head | null>(null, () => readHead(place));

function readAddress({ common }: GitFolder): string | undefined {
  const config = readConfigFile(homedir(), path.join(common, 'config'));
  return config.get('remote.origin.url') ?? [...config].find(([key]) => /^remote\..+\.url$/.test(key))?.[1];
}

/** The nearest repository at or above a folder. */
export function findCheckout(start: string): Checkout | null {
  const place = nearestRepository(start);
  if (!place) return null;
  const { root, gitdir, common } = place;
  const head = headIfReadable(place);
  return {
    root,
    mainRoot: common !== gitdir && path.basename(common) === '.git' ? realFolder(path.dirname(common)) : root,
    remote: remoteKey(orElse(undefined, () => readAddress(place)) ?? ''),
    branch: /^refs\/heads\/(?!\.invalid$)(.+)/.exec(head?.ref ?? '')?.[1] ?? null,
    commit: head?.commit ?? null,
  };
}

const commitIn = (place: GitFolder | null) => (place && headIfReadable(place)?.commit) ?? null;

export const readHeadCommit = (folder: string) => commitIn(nearestRepository(folder));

/** Changes whenever the checkout moves to another commit, even where the commit cannot be read without git. */
export function readHeadStamp(folder: string): string | null {
  const place = nearestRepository(folder);
  return place && (commitIn(place) ?? readTableList(place));
}
