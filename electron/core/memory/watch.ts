import path from 'node:path';
import { watch } from 'chokidar';
import { TEMPORARY_SUFFIX } from '../disk';
import type { Memory } from './open';

const SETTLE_MS = 40;

/** Calls back, once for each burst, when a file, the branch or this machine's records for the memory change. */
export function watchMemory(
  memory: Memory,
  onChange: () => void,
  onError: (error: unknown) => void,
): () => Promise<void> {
  const { folder, gitdir, folders } = memory;
  const ignored = (file: string) => {
    if (
      file.endsWith(TEMPORARY_SUFFIX) ||
      /(^|[\\/])node_modules$/.test(file) ||
      file === path.join(folders.data, 'backups')
    )
      return true;
    if (file !== gitdir && !file.startsWith(gitdir + path.sep)) return path.basename(file) === '.git';
    return (
      file.endsWith('.lock') ||
      !/^(|HEAD|\w+_HEAD|config|packed-refs|rebase-\w+|refs([\\/].*)?)$/.test(path.relative(gitdir, file))
    );
  };
  let timer: NodeJS.Timeout | undefined;
  const watcher = watch([folder, gitdir, folders.data], { ignoreInitial: true, followSymlinks: false, ignored })
    .on('all', () => {
      timer ??= setTimeout(() => {
        timer = undefined;
        onChange();
      }, SETTLE_MS);
    })
    .on('ready', onChange)
    .on('error', onError);
  return () => {
    clearTimeout(timer);
    return watcher.close();
  };
}
