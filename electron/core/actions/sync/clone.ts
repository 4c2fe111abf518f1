import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { CoppiceError, hasCode } from '#shared/errors';
import type { Context } from '#core/base/context';
import { listFolder, writeAtomically } from '#core/base/disk';
import { labelFolder, resolveFolder } from '#core/base/environment';
import { readGitRequirements } from '#core/storage/git/requirements';
import { initRepository } from '#core/storage/git/init';
import { findGit } from '#core/storage/git/system-git';
import type { Hash } from '#core/storage/git/blob-id';
import { type Address, parseAddress } from './address';
import { moveBranch } from './move-branch';
import { chooseBranch, setRemote, setUpstream, transportTo } from './remote';
import { credentialFor, forgetToken, keepToken } from './tokens';

export interface CloneRequest {
  readonly url: string;
  readonly folder: string;
  readonly token?: string;
  readonly username?: string;
}

/** An empty repository that is connected to the remote, and names objects as it does. */
async function startClone(context: Context, folder: string, address: Address, hash?: Hash) {
  const repository = await initRepository(context.environment, folder, hash);
  const remote = await setRemote(repository, address);
  const transport = await transportTo(context, repository, remote);
  context.progress({ label: 'Connecting' });
  const branches = await transport.branches();
  if (hash || !branches.hash) return { repository, remote, transport, branches };
  fs.rmSync(repository.gitdir, { recursive: true });
  return startClone(context, folder, address, branches.hash);
}

/** Connects as a clone would, and keeps nothing. */
export async function checkRemote(context: Context, url: string): Promise<void> {
  const address = parseAddress(context.environment, url);
  const folder = fs.mkdtempSync(path.join(os.tmpdir(), 'coppice-remote-'));
  try {
    await startClone(context, folder, address);
  } catch (error) {
    // A password in the address is stored, and so tried, only by the clone itself.
    if (!address.credential || !hasCode(error, 'authentication')) throw error;
  } finally {
    fs.rmSync(folder, { recursive: true, force: true, maxRetries: 3 });
  }
}

/**
 * Clones into a folder that is missing or empty, and leaves it so on any failure. An empty remote gives a repository
 * with no commit, ready to push to it.
 */
export async function cloneMemory(context: Context, request: CloneRequest): Promise<{ readonly empty: boolean }> {
  const { environment } = context;
  const address = parseAddress(environment, request.url);
  const folder = resolveFolder(environment, request.folder);
  const existed = fs.existsSync(folder);
  if (existed && (!fs.statSync(folder).isDirectory() || listFolder(folder).length > 0)) {
    const message = `${labelFolder(environment, folder)} is not an empty folder.`;
    throw new CoppiceError('already-exists', message, 'Choose another, or open this one and add the remote to it.');
  }
  const credential = request.token ? credentialFor(address, request.token, request.username) : address.credential;
  if (credential) await keepToken(environment, findGit(environment), address, credential);
  try {
    const { repository, remote, transport, branches } = await startClone(context, folder, address);
    const branch = chooseBranch(branches, 'main');
    writeAtomically(path.join(repository.gitdir, 'HEAD'), `ref: refs/heads/${branch}\n`);
    await setUpstream(repository, remote, branch);
    const tip = await transport.fetch(branch);
    context.progress({ label: 'Writing the files' });
    // With git, its own checkout is used: it reads the attributes that arrive with the files, and is faster.
    if (tip && repository.git)
      await repository.git.run(['reset', '--quiet', '--hard', tip], { signal: context.signal });
    else if (tip)
      await moveBranch(repository, await readGitRequirements(repository, new Map()), {
        from: null,
        to: tip,
        reason: 'clone',
      });
    return { empty: !tip };
  } catch (error) {
    const made = existed ? listFolder(folder).map((name) => path.join(folder, name)) : [folder];
    for (const entry of made) fs.rmSync(entry, { recursive: true, force: true, maxRetries: 3 });
    // A token that was turned down would otherwise stand in front of git's own sign-in.
    if (credential && hasCode(error, 'authentication')) await forgetToken(environment, findGit(environment), address);
    throw error;
  }
}
