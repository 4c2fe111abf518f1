import fs from 'node:fs';
import path from 'node:path';
import { CoppiceError } from '#shared/errors';
import type { RemoteView } from '#shared/contract/sync';
import type { Context } from '#core/base/context';
import { readConfigFiles } from '#core/storage/git/config';
import { atomicFs, loadLibrary } from '#core/storage/git/library';
import type { Repository } from '#core/storage/git/repository';
import { type Address, describeAddress } from './address';
import { connect } from './transport/connect';
import { mainBranchOf, PATIENCE, type RemoteBranches, trackingRef, type Transport } from './transport/transport';

export interface Remote {
  readonly name: string;
  readonly address: Address;
  /** The branch there. Until `isUpstream`, only a guess from the name of the branch here. */
  readonly branch: string;
  readonly isUpstream: boolean;
  /** Pushes go to another address, which may be the same repository, a fork or the source of a mirror. */
  readonly pushesElsewhere: boolean;
}

const HEADS = 'refs/heads/';
/** Git's rules for a branch's name. A server chooses it, and it becomes a path in `.git`. */
const BAD_BRANCH = /^$|^-|(^|\/)\.|\.\.|\/\/|^\/|[/.]$|\.lock(\/|$)|@\{|[\s\p{Cc}~^:?*[\\]/u;

const localBranch = (repository: Repository) => repository.head().ref?.slice(HEADS.length) ?? 'main';

/** The branch's upstream, else `origin`, else the only remote there is. */
export function readRemote(repository: Repository): Remote | null {
  const config = readConfigFiles(repository.environment, repository);
  const names = [...config.keys()].flatMap((key) => /^remote\.(.+)\.url$/.exec(key)?.[1] ?? []);
  const local = localBranch(repository);
  const chosen = config.get(`branch.${local}.remote`);
  const name = [chosen, 'origin', names.length === 1 && names[0]].find((wanted) => wanted && names.includes(wanted));
  if (!name) return null;
  const upstream = name === chosen ? config.get(`branch.${local}.merge`)?.replace(HEADS, '') : undefined;
  const url = config.get(`remote.${name}.url`)!;
  const pushesElsewhere = (config.get(`remote.${name}.pushurl`) ?? url) !== url;
  return {
    name,
    address: describeAddress(url),
    branch: upstream ?? local,
    isUpstream: upstream !== undefined,
    pushesElsewhere,
  };
}

export function requireRemote(repository: Repository): Remote {
  const remote = readRemote(repository);
  if (remote) return remote;
  throw new CoppiceError(
    'no-remote',
    'This memory has no remote.',
    'Add one in the app, or with coppice remote set URL.',
  );
}

export const viewOf = ({ name, address, branch }: Remote): RemoteView => ({
  name,
  url: address.url,
  kind: address.kind,
  branch,
});

/** The remote's tip as of the last fetch or push. */
export const lastSeenTip = ({ refs }: Repository, { name, branch }: Remote) => refs.read(trackingRef(name, branch));

/** The newest tip of the remote that this branch has taken in, by plain git too. Git's log of the tips outlives a fetch. */
export async function lastMergedTip(repository: Repository, remote: Remote): Promise<string | null> {
  const [seen, head] = [lastSeenTip(repository, remote), repository.head().commit];
  if (!seen || !head || !repository.git) return seen;
  const words = ['merge-base', '--fork-point', trackingRef(remote.name, remote.branch), head];
  return (await repository.git.text(words, { expected: [1] })) || seen;
}

/** An undefined value removes the key. */
async function setConfig(
  { git, common }: Repository,
  values: Readonly<Record<string, string | undefined>>,
): Promise<void> {
  for (const [key, value] of Object.entries(values)) {
    const words = value === undefined ? ['--unset-all', key] : ['--replace-all', key, value];
    if (git) await git.run(['config', '--local', ...words], { expected: [5] });
    else await (await loadLibrary()).setConfig({ fs: atomicFs, gitdir: common, path: key, value });
  }
}

/** Points the memory's remote at an address, and forgets what was known of the one before. */
export async function setRemote(repository: Repository, { url }: Address): Promise<Remote> {
  const old = readRemote(repository);
  const name = old?.name ?? 'origin';
  if (old && old.address.url !== url) {
    const ref = trackingRef(name, old.branch);
    fs.rmSync(path.join(repository.common, trackingRef(name, 'HEAD')), { force: true });
    if (repository.git) await repository.git.run(['update-ref', '-d', ref]);
    else fs.rmSync(path.join(repository.common, ref), { force: true });
    await setConfig(repository, {
      [`remote.${name}.pushurl`]: undefined,
      [`branch.${localBranch(repository)}.merge`]: undefined,
    });
  }
  await setConfig(repository, { [`remote.${name}.url`]: url });
  if (!old) await setConfig(repository, { [`remote.${name}.fetch`]: `+${HEADS}*:${trackingRef(name, '*')}` });
  return requireRemote(repository);
}

export function transportTo(
  context: Context,
  { git, root, common }: Repository,
  { name, address }: Remote,
): Promise<Transport> {
  return connect(git, { context, root, gitDirectory: common, name, address, patience: PATIENCE });
}

/** Which of the remote's branches this one belongs with, so that `master` here does not sit beside `main` there. */
export function chooseBranch(branches: RemoteBranches, local: string): string {
  const keepsName = branches.names.includes(local) || !['main', 'master'].includes(local);
  const branch = keepsName ? local : (mainBranchOf(branches) ?? local);
  if (BAD_BRANCH.test(branch))
    throw new CoppiceError('bad-path', `${JSON.stringify(branch)} is not a valid name for a branch.`);
  return branch;
}

export async function setUpstream(repository: Repository, remote: Remote, branch: string): Promise<Remote> {
  const section = `branch.${localBranch(repository)}`;
  await setConfig(repository, { [`${section}.remote`]: remote.name, [`${section}.merge`]: HEADS + branch });
  return { ...remote, branch, isUpstream: true };
}
