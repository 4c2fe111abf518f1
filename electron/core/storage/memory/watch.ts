import fs from 'node:fs';
import path from 'node:path';
import type { Failure } from '#shared/errors';
import { LEDGER } from '#shared/format/paths';
import { attachedTo } from '#shared/remembering';
import { errorCode, TEMPORARY_SUFFIX, unlessMissing } from '#core/base/disk';
import type { Environment } from '#core/base/environment';
import { log } from '#core/base/log';
import type { Memory } from './open';
import { noteChange, registerWatcher } from './read-cache';

const BURST_MS = 40;
const POLL_MS = 2000;

/** Holds the reason for as long as watching cannot be started. */
export const watchTrouble = attachedTo((_environment: Environment): { failure?: Failure } => ({}));

/**
 * Calls back, once for each burst, when a file, the branch or this machine's records for the memory change.
 * It watches folders alone: chokidar takes a handle for every file, and a ledger has tens of thousands.
 */
export function watchMemory(
  { environment, folder, gitdir, common, folders }: Memory,
  onChange: () => void,
): () => void {
  // Windows cannot rename a folder while one inside it is watched, and can watch a whole tree at once.
  const recursive = environment.platform === 'win32';
  const watchers = new Map<string, fs.FSWatcher>();
  let burst: NodeJS.Timeout | undefined;
  let poll: NodeJS.Timeout | undefined;
  const unregister = registerWatcher(environment);

  const unwatched = ['backups', 'sessions/conversations', 'sessions/derived'].map((own) =>
    path.join(folders.data, own),
  );

  function matters(file: string): boolean {
    const gitFolder = [gitdir, common].find((own) => file.startsWith(own + path.sep));
    if (gitFolder)
      return (
        !file.endsWith('.lock') &&
        /^(HEAD|\w+_HEAD|config|packed-refs|rebase-\w+|(refs|reftable)([\\/].*)?)$/.test(
          path.relative(gitFolder, file),
        ) &&
        !file.endsWith(TEMPORARY_SUFFIX)
      );
    return (
      !file.endsWith(TEMPORARY_SUFFIX) &&
      !['.git', 'node_modules'].includes(path.basename(file)) &&
      !unwatched.includes(file)
    );
  }

  /** For a path that one watch of a whole tree has reported. */
  function mattersBelow(root: string, file: string): boolean {
    const isInGit = [gitdir, common].some((own) => file.startsWith(own + path.sep));
    return (
      matters(file) && (isInGit || path.dirname(file).length <= root.length || mattersBelow(root, path.dirname(file)))
    );
  }

  function forget(gone: string): void {
    for (const [own, watcher] of watchers) {
      if (own !== gone && !own.startsWith(gone + path.sep)) continue;
      watcher.close();
      watchers.delete(own);
    }
  }

  function noticed(file: string): void {
    noteChange(environment);
    if (!recursive && watchers.has(file)) forget(file);
    if (!recursive) add(file);
    burst ??= setTimeout(() => {
      burst = undefined;
      onChange();
    }, BURST_MS);
  }

  function guess(): void {
    noteChange(environment);
    onChange();
  }

  function add(own: string): void {
    try {
      if (watchers.has(own) || !unlessMissing(() => fs.lstatSync(own))?.isDirectory()) return;
      const watcher = fs.watch(own, { recursive }, (_event, name) => {
        const file = path.join(own, name ?? '');
        if (mattersBelow(own, file)) noticed(file);
      });
      watchers.set(
        own,
        watcher.on('error', () => forget(own)),
      );
      if (recursive) return;
      // A month of the ledger holds thousands of files and no folder.
      if (path.dirname(own).endsWith(path.normalize(LEDGER))) return;
      for (const item of fs.readdirSync(own, { withFileTypes: true }))
        if (item.isDirectory() && matters(path.join(own, item.name))) add(path.join(own, item.name));
    } catch (error) {
      if (errorCode(error) === 'ENOENT') return;
      if (!poll) log(environment, 'watching', error);
      unregister();
      // The system has run out of watches, so asking now and then has to do.
      if (errorCode(error) === 'ENOSPC' || errorCode(error) === 'EMFILE') poll ??= setInterval(guess, POLL_MS);
    }
  }

  for (const root of [folder, gitdir, common, folders.data]) add(root);
  return () => {
    unregister();
    clearTimeout(burst);
    clearInterval(poll);
    watchers.forEach((watcher) => watcher.close());
  };
}
