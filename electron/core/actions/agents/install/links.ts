import fs from 'node:fs';
import path from 'node:path';
import { orElse } from '#shared/or-else';
import { digest } from '#core/base/digest';
import { errorCode, listFolder, replaceFile, TEMPORARY_SUFFIX, unlessMissing } from '#core/base/disk';

/** How Windows, exFAT and network drives say that they make no links. */
const NO_LINKS = ['ENOTSUP', 'ENOSYS', 'EPERM', 'EINVAL', 'EISDIR'];
/** What using a skill leaves in its folder. It is neither copied nor taken for an edit. */
const LEFT_BY_USE = ['.git', 'node_modules', '__pycache__', '.DS_Store', 'Thumbs.db'];
const COPY = 'copy:';

/** A free path beside `file`, which clients and scans pass over. */
function prepareBeside(file: string, role: string): string {
  const beside = path.join(path.dirname(file), `.${role}-${path.basename(file)}${TEMPORARY_SUFFIX}`);
  fs.mkdirSync(path.dirname(file), { recursive: true });
  fs.rmSync(beside, { force: true, recursive: true });
  return beside;
}

/** Renames over what no system replaces in one step, so the old one steps aside first. */
function swapIn(written: string, file: string): void {
  const old = prepareBeside(file, 'old');
  unlessMissing(() => replaceFile(file, old));
  replaceFile(written, file);
  fs.rmSync(old, { force: true, recursive: true });
}

/** Replaces whatever is at `file`, in one step where the system can. Gives false where the disk holds no links. */
export function placeLink(file: string, target: string, platform = process.platform): boolean {
  const written = prepareBeside(file, 'new');
  try {
    // A junction, unlike a link to a folder, needs no privilege on Windows.
    fs.symlinkSync(target, written, isFolder(path.resolve(path.dirname(file), target)) ? 'junction' : 'file');
  } catch (error) {
    if (NO_LINKS.includes(errorCode(error) ?? '')) return false;
    throw error;
  }
  const there = unlessMissing(() => fs.lstatSync(file));
  // Windows takes a junction for a folder, and renames nothing over one.
  if (there?.isDirectory() || (there?.isSymbolicLink() && platform === 'win32')) swapIn(written, file);
  else replaceFile(written, file);
  return true;
}

const isFolder = (file: string) => orElse(false, () => fs.statSync(file).isDirectory());

/** The files below a folder, relative to it. Links to files count; links to folders may go round in a circle. */
function listFiles(folder: string, below = ''): string[] {
  return listFolder(path.join(folder, below))
    .filter((name) => !LEFT_BY_USE.includes(name))
    .map((name) => path.join(below, name))
    .flatMap((file) => {
      if (fs.lstatSync(path.join(folder, file)).isDirectory()) return listFiles(folder, file);
      return orElse(false, () => fs.statSync(path.join(folder, file)).isFile()) ? file : [];
    });
}

export const isCopyMark = (mark: string) => mark.startsWith(COPY);

/** The same for a folder and a true copy of it. */
export function readCopyMark(folder: string): string {
  const files = listFiles(folder).map((file) => [file, digest(fs.readFileSync(path.join(folder, file)))]);
  return COPY + digest(JSON.stringify(files));
}

/** Stands in for a link to a folder. */
export function placeCopy(folder: string, source: string): void {
  const written = prepareBeside(folder, 'new');
  fs.mkdirSync(written);
  for (const file of listFiles(source)) {
    fs.mkdirSync(path.dirname(path.join(written, file)), { recursive: true });
    fs.copyFileSync(path.join(source, file), path.join(written, file));
  }
  swapIn(written, folder);
}
