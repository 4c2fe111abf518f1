import fs from 'node:fs';
import path from 'node:path';
import { CoppiceError } from '#shared/contract/errors';
import { unlessMissing } from '#core/disk';

export function isWithin(folder: string, file: string, paths: typeof path = path): boolean {
  const relative = paths.relative(folder, file);
  return relative.split(paths.sep)[0] !== '..' && !paths.isAbsolute(relative);
}

/** The system opens a file by its ending, and for a script or a shortcut that means running it. */
export function opensAsText(file: string): boolean {
  return /\.(md|markdown|mdc|txt|json|ya?ml|toml)$/i.test(file);
}

/** Where a file of the memory really is. The native call also settles letter case, on disks that ignore it. */
export function locateInMemory(folder: string, file: string): string {
  const real = unlessMissing(() => fs.realpathSync.native(path.join(folder, file)));
  if (!real) throw new CoppiceError('not-found', `${file || folder} is not on the disk.`);
  if (!isWithin(fs.realpathSync.native(folder), real))
    throw new CoppiceError('bad-path', `${file} leads outside the memory.`);
  return real;
}
