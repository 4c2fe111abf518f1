import fs from 'node:fs';
import path from 'node:path';
import { CoppiceError } from '#shared/errors';
import { unlessMissing } from '#core/base/disk';
import { isWithin } from '#core/base/paths';

/** The system opens a file by its ending, and for a script or a shortcut that means running it. */
export function opensAsText(file: string): boolean {
  return /\.(md|markdown|mdc|txt|json|ya?ml|toml)$/i.test(file);
}

/** Where a file of the memory really is. The native call also settles letter case, on disks that ignore it. */
export function locateInMemory(folder: string, file: string): string {
  const real = unlessMissing(() => fs.realpathSync.native(path.join(folder, file)));
  if (!real) throw new CoppiceError('not-found', `${file || folder} is not on the disk.`);
  if (!isWithin(real, fs.realpathSync.native(folder)))
    throw new CoppiceError('bad-path', `${file} leads outside the memory.`);
  return real;
}
