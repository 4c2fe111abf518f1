import path from 'node:path';
import { listFolder } from '#core/base/disk';
import type { Repository } from './repository';

/** Ids spread evenly over 256 folders, so this many in one of them means about a thousand loose objects in all. */
const FEW = 4;

/**
 * Git packs loose objects after its own commits, and never hears of Coppice's. This lets it do so, by the person's
 * settings, in a process that nobody waits for. No object is deleted, since one may belong to a commit that is being made.
 */
export function packSoon({ git, common }: Repository): void {
  if (listFolder(path.join(common, 'objects', '17')).length >= FEW)
    git?.launch(['gc', '--auto', '--no-prune', '--quiet']);
}
