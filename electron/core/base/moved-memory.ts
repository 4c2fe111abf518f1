import fs from 'node:fs';
import path from 'node:path';
import { orElse } from '#shared/or-else';
import { listFolder, readJson, unlessMissing, writeJson } from './disk';
import type { Folders } from './environment';

/** Where a memory was when this machine first saw it. */
interface Whereabouts {
  readonly folder: string;
  /** The same after a move within one disk. */
  readonly identity: string;
}

const NOTE = 'whereabouts.json';

/**
 * This machine files its records of a memory under the memory's real path. On first sight of a path, it takes over
 * those of a memory that has been moved there. Without them a local project would be taken for a synced one.
 */
export function followMove({ config, data, state }: Folders, key: string, real: string): void {
  const noteFile = (own: string) => path.join(config, own, NOTE);
  const stats = fs.existsSync(noteFile(key)) ? undefined : unlessMissing(() => fs.statSync(real));
  if (!stats) return;
  const identity = `${stats.ino} ${stats.birthtimeMs}`;
  const earlier = listFolder(config).find((other) => {
    const was = readJson<Whereabouts>(noteFile(other));
    if (typeof was?.folder !== 'string') return false;
    return was.identity === identity || unlessMissing(() => fs.realpathSync.native(was.folder)) === real;
  });
  // The note moves last, so a process that is killed here leaves the rest to the next one.
  for (const root of earlier ? [state, data, config] : [])
    if (!fs.existsSync(path.join(root, key)))
      unlessMissing(() => fs.renameSync(path.join(root, earlier!), path.join(root, key)));
  orElse(undefined, () => writeJson(noteFile(key), { folder: real, identity } satisfies Whereabouts, { mode: 0o600 }));
}
