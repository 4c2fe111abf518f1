import fs from 'node:fs';
import path from 'node:path';
import { CoppiceError } from '#shared/errors';
import { foldedName, windowsFault } from '#shared/markdown/portable-names';
import { listFolder, unlessMissing } from '#core/base/disk';
import { isSameFile } from '#core/base/paths';
import { isContained, isGitName } from '#core/storage/git/working-files';
import type { Memory } from './open';

function refuse(typed: string, cause: string): never {
  throw new CoppiceError(
    'bad-path',
    `${JSON.stringify(typed)} ${cause}.`,
    'Give a path inside the memory, such as personal/my-voice.md.',
  );
}

/** Follows links as far as the path exists. A name typed in NFC finds the file that is stored in NFD. */
function realPath(typed: string, folder: string, names: readonly string[]): string {
  let current = folder;
  for (const name of names) {
    const stats = (own: string) => unlessMissing(() => fs.lstatSync(path.join(current, own)));
    const stored = stats(name) ? name : listFolder(current).find((other) => other.normalize() === name.normalize());
    if (unlessMissing(() => fs.statSync(current))?.isFile()) refuse(typed, 'lies below a file');
    if (current !== folder && fs.existsSync(path.join(current, '.git')))
      refuse(typed, 'lies in another git repository');
    const next = path.join(current, stored ?? name);
    // The native call also gives the stored spelling on a disk that ignores case.
    current = stored ? (fs.existsSync(next) ? fs.realpathSync.native(next) : refuse(typed, 'is a broken link')) : next;
  }
  return current;
}

/** The names in a path that a person typed, with either kind of slash. */
export const namesIn = (typed: string) => typed.split(/[\\/]/).filter((name) => name !== '' && name !== '.');

/** Turns a path that a person or an agent gave into the real path in the memory, or says why nothing may go there. */
export function resolveFile({ folder }: Pick<Memory, 'folder'>, typed: string): string {
  if (/^([a-z]:|[\\/~])/i.test(typed)) refuse(typed, 'is an absolute path, not one inside the memory');
  if (/[\p{Cc}\p{Cf}]/u.test(typed)) refuse(typed, 'holds a control character');
  const names = namesIn(typed);
  if (names.includes('..')) refuse(typed, 'leads outside the memory');
  if (!names.length) refuse(typed, 'names no file');
  if (names.some(isGitName)) refuse(typed, "is inside git's own folder");
  const real = realPath(typed, folder, names);
  const file = path.relative(folder, real).split(path.sep).join('/');
  if (file.split('/').some(isGitName)) refuse(typed, "leads into git's own folder through a link");
  if (!isContained(file)) refuse(typed, 'leads outside the memory through a link');
  if (/^\.coppice[. ]*(\/|$)/i.test(file)) refuse(typed, "is inside Coppice's own folder");
  if (unlessMissing(() => fs.statSync(real))?.isFile() === false) refuse(typed, 'is a folder, not a file');
  // A Mac's disk answers to both spellings of an accent, and its git knows a file by the composed one.
  const composed = file.normalize();
  return composed !== file && isSameFile(path.join(folder, composed), real) ? composed : file;
}

/** Refuses a new name that would stop sync on a Mac or on Windows. `leaving` is a file that is being renamed to it. */
export function refuseUnportable({ folder }: Pick<Memory, 'folder'>, file: string, leaving?: string): void {
  const names = file.split('/');
  names.forEach((name, depth) => {
    const above = names.slice(0, depth);
    const siblings = listFolder(path.join(folder, ...above)).map((sibling) => sibling.normalize());
    if (siblings.includes(name.normalize())) return;
    const twin = siblings.find((one) => foldedName(one) === foldedName(name) && [...above, one].join('/') !== leaving);
    const fault = twin ? `a Mac or Windows would take ${name} for ${twin}, which exists` : windowsFault(name);
    if (fault)
      throw new CoppiceError(
        'bad-path',
        `${JSON.stringify(file)} could not be synced to every system: ${fault}.`,
        'Choose another name.',
      );
  });
}
