import fs from 'node:fs';
import path from 'node:path';
import { CoppiceError } from '#shared/errors';
import { tooLarge } from '#core/base/decode';
import { TEMPORARY_SUFFIX, unlessMissing, writeAtomically, replaceFile } from '#core/base/disk';
import { MODE } from './trees';

/** A file's bytes, or a symlink's target, with git's mode for it. */
export interface Content {
  readonly bytes: Buffer;
  readonly mode: string;
}

/** `.git` as any disk may spell it: in any case, with invisible letters or trailing dots, or by its short name. */
export function isGitName(name: string): boolean {
  return /^(\.git|git~1)[. ]*(:.*)?$/i.test(name.replace(/\p{Cf}/gu, ''));
}

/** Nearly every path is this simple, and a memory has thousands. */
const PLAIN_PATH = /^\w[\w.-]*(\/\w[\w.-]*)*$/;

/** Whether a path from a commit or an event stays inside the memory, as far as its spelling goes. */
export function isContained(file: string): boolean {
  if (PLAIN_PATH.test(file)) return true;
  return (
    !/^[a-z]:|\0/i.test(file) &&
    file.split(/[\\/]/).every((name) => !['', '.', '..'].includes(name) && !isGitName(name))
  );
}

/** The absolute path of a memory file. It refuses a path that leaves the memory, by name or through a linked folder. */
export function locateFile(folder: string, file: string): string {
  const isLink = (parent: string): boolean =>
    parent !== '.' &&
    (isLink(path.posix.dirname(parent)) ||
      unlessMissing(() => fs.lstatSync(path.join(folder, parent)).isSymbolicLink()) === true);
  if (!isContained(file) || isLink(path.posix.dirname(file)))
    throw new CoppiceError('bad-path', `${JSON.stringify(file)} leads outside the memory's own files.`);
  return path.join(folder, file);
}

export function modeOf(stats: fs.Stats): string {
  return stats.isSymbolicLink() ? MODE.link : stats.mode & 0o100 ? MODE.executable : MODE.file;
}

/** Null where there is nothing, or a folder. A symlink is not followed. A file over the limit is refused unread. */
export function readWorking(folder: string, file: string, limit = Infinity): Content | null {
  const absolute = path.join(folder, file);
  return unlessMissing(() => {
    const stats = fs.lstatSync(absolute);
    if (stats.isSymbolicLink()) return { bytes: fs.readlinkSync(absolute, 'buffer'), mode: MODE.link };
    if (stats.size > limit) throw tooLarge(file, limit);
    return stats.isFile() ? { bytes: fs.readFileSync(absolute), mode: modeOf(stats) } : null;
  });
}

function removeEmptyFolders(folder: string, parent: string): void {
  try {
    for (; parent !== folder; parent = path.dirname(parent)) fs.rmdirSync(parent);
  } catch {
    // Removing stops at the first folder that is not empty.
  }
}

export function writeWorking(folder: string, file: string, content: Content | null): void {
  const absolute = locateFile(folder, file);
  if (!content) {
    unlessMissing(() => fs.unlinkSync(absolute));
    return removeEmptyFolders(folder, path.dirname(absolute));
  }
  if (content.mode === MODE.link) {
    const link = path.join(path.dirname(absolute), `.${process.pid}-link${TEMPORARY_SUFFIX}`);
    fs.mkdirSync(path.dirname(absolute), { recursive: true });
    fs.symlinkSync(content.bytes, link);
    return replaceFile(link, absolute);
  }
  const old = unlessMissing(() => fs.lstatSync(absolute));
  const keepsMode = old && modeOf(old) === content.mode;
  writeAtomically(absolute, content.bytes, {
    mode: keepsMode ? old.mode & 0o777 : content.mode === MODE.executable ? 0o755 : undefined,
  });
}
