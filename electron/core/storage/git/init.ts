import fs from 'node:fs';
import type { Environment } from '#core/base/environment';
import type { Hash } from './blob-id';
import { atomicFs, loadLibrary } from './library';
import { openRepository, type Repository } from './repository';
import { findGit, runnerIn } from './system-git';

/** Makes a folder a repository with no commit, on the branch `main`, in the formats that every git and host reads. */
export async function initRepository(
  environment: Environment,
  folder: string,
  hash: Hash = 'sha1',
): Promise<Repository> {
  fs.mkdirSync(folder, { recursive: true });
  const git = findGit(environment);
  if (git) {
    await runnerIn(git, folder).run(['-c', 'init.defaultBranch=main', 'init', '--quiet'], {
      variables: { GIT_DEFAULT_HASH: hash, GIT_DEFAULT_REF_FORMAT: 'files' },
    });
  } else {
    const library = await loadLibrary();
    await library.init({ fs: atomicFs, dir: folder, defaultBranch: 'main' });
    // The library's defaults are those of Windows.
    const isMac = environment.platform === 'darwin';
    const unix = {
      'core.filemode': true,
      'core.symlinks': true,
      'core.ignorecase': isMac,
      'core.precomposeunicode': isMac,
    };
    for (const [path, value] of Object.entries(environment.platform === 'win32' ? {} : unix))
      await library.setConfig({ fs: atomicFs, dir: folder, path, value });
  }
  return openRepository(environment, folder);
}
