import fs from 'node:fs';
import { CoppiceError } from '#shared/errors';
import { digest } from '#core/base/digest';
import { readBytes, unlessMissing, writeAtomically } from '#core/base/disk';
import { type Environment, labelFolder } from '#core/base/environment';
import { backUp } from './backups';
import {
  type InstallRecord,
  findInstallRecord,
  folderToMake,
  removeInstallRecord,
  type Original,
  saveInstallRecord,
} from './install-record';
import { isCopyMark, placeCopy, placeLink, readCopyMark } from './links';
import type { ManagedText, ManagedLink } from './managed-file';
import { addedLines, leave, type Step } from './step';

export type Occupant =
  | { readonly is: 'nothing' | 'other'; readonly mark?: undefined }
  | { readonly is: 'link'; readonly mark: string }
  | { readonly is: 'file'; readonly mark: string; readonly bytes: Buffer; readonly mode: number };

/** What is at a path. `mark` is a link's target or a file's digest. */
export function readOccupant(file: string): Occupant {
  const stats = unlessMissing(() => fs.lstatSync(file));
  if (!stats) return { is: 'nothing' };
  // Windows ends a junction's target with a separator.
  if (stats.isSymbolicLink()) return { is: 'link', mark: fs.readlinkSync(file).replace(/\\$/, '') };
  if (!stats.isFile()) return { is: 'other' };
  const bytes = fs.readFileSync(file);
  return { is: 'file', mark: digest(bytes), bytes, mode: stats.mode & 0o777 };
}

/** The occupant's mark. A folder has one only where Coppice has left a copy in place of a link. */
function readMark(occupant: Occupant, installed?: InstallRecord): string | undefined {
  return occupant.is === 'other' && installed?.left.some(isCopyMark) ? readCopyMark(installed.path) : occupant.mark;
}

export const isOurs = (occupant: Occupant, installed?: InstallRecord) =>
  installed?.left.includes(readMark(occupant, installed) ?? '') ?? false;

function requireLink(file: string, target: string, remedy = ''): void {
  if (!placeLink(file, target)) throw new CoppiceError('forbidden', `No link can be made at ${file}. ${remedy}`.trim());
}

function save(environment: Environment, owner: string, file: string, occupant: Occupant): Original {
  if (occupant.is === 'link') return { was: 'link', target: occupant.mark };
  if (occupant.is !== 'file') return { was: 'nothing' };
  return { was: 'file', backup: backUp(environment, owner, file, occupant.bytes), mode: occupant.mode };
}

/** Null when the link or file is already in place. */
export function planWholeFile(
  environment: Environment,
  owner: string,
  managed: ManagedLink | ManagedText,
): Step | null {
  const { path: file, purpose } = managed;
  const installed = findInstallRecord(environment, owner, file);
  const occupant = readOccupant(file);
  const wanted = managed.kind === 'link' ? managed.target : digest(managed.text);
  if (occupant.mark === wanted) return null;
  const source = managed.kind === 'link' && managed.to === 'folder' ? managed.target : null;
  if (occupant.is === 'other') {
    if (!source || !isOurs(occupant, installed)) return leave(file, `A folder is in the way of the ${purpose}.`);
    if (readCopyMark(file) === readCopyMark(source)) return null;
  }
  const isForeign = occupant.is !== 'nothing' && !isOurs(occupant, installed);
  const replaces =
    occupant.is === 'link'
      ? `, in place of the link to ${labelFolder(environment, occupant.mark)}`
      : ', after a backup of the file that is there';
  return {
    action: managed.kind === 'link' ? 'link' : 'create',
    path: file,
    summary: `${managed.kind === 'link' ? 'Link' : 'Write'} the ${purpose}${isForeign ? replaces : ''}`,
    lines: managed.kind === 'link' ? [`+ → ${labelFolder(environment, managed.target)}`] : addedLines(managed.text),
    apply() {
      const now = readOccupant(file);
      const saved = isOurs(now, installed) ? null : save(environment, owner, file, now);
      const before = saved ? undefined : readMark(now, installed);
      const record: InstallRecord = {
        path: file,
        kind: managed.kind,
        purpose,
        original: installed && (installed.done || !saved) ? installed.original : saved!,
        left: before ? [wanted, before] : [wanted],
        done: installed?.done ?? false,
        madeFolder: folderToMake(environment, owner, file),
      };
      saveInstallRecord(environment, owner, record);
      let left = wanted;
      if (managed.kind === 'file') writeAtomically(file, managed.text);
      else if (!source) requireLink(file, managed.target, 'Set up again with --placement copy.');
      else if (!placeLink(file, source)) {
        left = readCopyMark(source);
        saveInstallRecord(environment, owner, { ...record, left: [...record.left, left] });
        placeCopy(file, source);
      }
      saveInstallRecord(environment, owner, { ...record, left: [left], done: true });
    },
  };
}

function readBackup(backup: string): Buffer {
  const bytes = readBytes(backup);
  if (bytes) return bytes;
  throw new CoppiceError(
    'not-found',
    `The backup ${backup} is gone.`,
    'Put it back, or put a file of your own in place of the link.',
  );
}

export function planWholeFileRemoval(environment: Environment, owner: string, installed: InstallRecord): Step {
  const { path: file, original, purpose } = installed;
  const occupant = readOccupant(file);
  const forget = () => removeInstallRecord(environment, owner, installed);
  if (occupant.is !== 'nothing' && !isOurs(occupant, installed)) {
    const earlier = original.was === 'file' ? ` The earlier file is ${labelFolder(environment, original.backup)}.` : '';
    return { ...leave(file, `It is no longer what Coppice put there, so it stays.${earlier}`), apply: forget };
  }
  return {
    action: original.was === 'nothing' ? 'remove' : 'restore',
    path: file,
    summary: original.was === 'nothing' ? `Remove the ${purpose}` : `Put back the earlier ${original.was}`,
    lines: [],
    apply() {
      if (original.was === 'link') requireLink(file, original.target);
      else if (original.was === 'file') writeAtomically(file, readBackup(original.backup), { mode: original.mode });
      else if (occupant.is === 'other') fs.rmSync(file, { recursive: true, force: true });
      else unlessMissing(() => fs.unlinkSync(file));
      forget();
    },
  };
}
