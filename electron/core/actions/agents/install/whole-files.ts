import fs from 'node:fs';
import path from 'node:path';
import { CoppiceError } from '#shared/contract/errors';
import { readBytes, TEMPORARY_SUFFIX, unlessMissing, writeAtomically } from '#core/base/disk';
import { type Environment, labelFolder } from '#core/base/environment';
import { digest } from '#core/base/home-paths';
import { backUp } from './backups';
import { type Fitted, fittedAt, folderToMake, forgetFitted, type Original, rememberFitted } from './fitted';
import type { FileFitting, LinkFitting } from './fitting';
import { addedLines, leave, type Step } from './step';

export type Standing =
  | { readonly is: 'nothing' | 'other'; readonly mark?: undefined }
  | { readonly is: 'link'; readonly mark: string }
  | { readonly is: 'file'; readonly mark: string; readonly bytes: Buffer; readonly mode: number };

/** What is at a path. `mark` is a link's target or a file's digest. */
export function standingAt(file: string): Standing {
  const stats = unlessMissing(() => fs.lstatSync(file));
  if (!stats) return { is: 'nothing' };
  // Windows ends a junction's target with a separator.
  if (stats.isSymbolicLink()) return { is: 'link', mark: fs.readlinkSync(file).replace(/\\$/, '') };
  if (!stats.isFile()) return { is: 'other' };
  const bytes = fs.readFileSync(file);
  return { is: 'file', mark: digest(bytes), bytes, mode: stats.mode & 0o777 };
}

export const isOurs = (standing: Standing, fitted?: Fitted) =>
  fitted?.left.some((mark) => mark === standing.mark) ?? false;

/** Replaces whatever is at `file` in one step, so that a client never finds it missing. */
function placeLink(file: string, target: string, type: 'file' | 'junction' = 'file'): void {
  const written = path.join(path.dirname(file), `.${path.basename(file)}${TEMPORARY_SUFFIX}`);
  fs.mkdirSync(path.dirname(file), { recursive: true });
  unlessMissing(() => fs.unlinkSync(written));
  fs.symlinkSync(target, written, type);
  fs.renameSync(written, file);
}

function save(environment: Environment, owner: string, file: string, standing: Standing): Original {
  if (standing.is === 'link') return { was: 'link', target: standing.mark };
  if (standing.is !== 'file') return { was: 'nothing' };
  return { was: 'file', backup: backUp(environment, owner, file, standing.bytes), mode: standing.mode };
}

/** Null when the link or file is already in place. */
export function planWholeFile(
  environment: Environment,
  owner: string,
  fitting: LinkFitting | FileFitting,
): Step | null {
  const { path: file, purpose } = fitting;
  const fitted = fittedAt(environment, owner, file);
  const standing = standingAt(file);
  const wanted = fitting.kind === 'link' ? fitting.target : digest(fitting.text);
  if (standing.mark === wanted) return null;
  if (standing.is === 'other') return leave(file, `A folder is in the way of the ${purpose}.`);
  const isForeign = standing.is !== 'nothing' && !isOurs(standing, fitted);
  const replaces =
    standing.is === 'link'
      ? `, in place of the link to ${labelFolder(environment, standing.mark)}`
      : ', after a backup of the file that is there';
  return {
    action: fitting.kind === 'link' ? 'link' : 'create',
    path: file,
    summary: `${fitting.kind === 'link' ? 'Link' : 'Write'} the ${purpose}${isForeign ? replaces : ''}`,
    lines: fitting.kind === 'link' ? [`+ → ${labelFolder(environment, fitting.target)}`] : addedLines(fitting.text),
    apply() {
      const now = standingAt(file);
      const saved = isOurs(now, fitted) ? null : save(environment, owner, file, now);
      const record: Fitted = {
        path: file,
        kind: fitting.kind,
        purpose,
        original: fitted && (fitted.done || !saved) ? fitted.original : saved!,
        left: !saved && now.mark ? [wanted, now.mark] : [wanted],
        done: fitted?.done ?? false,
        madeFolder: folderToMake(environment, owner, file),
      };
      rememberFitted(environment, owner, record);
      if (fitting.kind === 'link') placeLink(file, fitting.target, fitting.to === 'folder' ? 'junction' : 'file');
      else writeAtomically(file, fitting.text);
      rememberFitted(environment, owner, { ...record, left: [wanted], done: true });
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

export function planWholeFileRemoval(environment: Environment, owner: string, fitted: Fitted): Step {
  const { path: file, original, purpose } = fitted;
  const standing = standingAt(file);
  const forget = () => forgetFitted(environment, owner, fitted);
  if (standing.is !== 'nothing' && !isOurs(standing, fitted)) {
    const earlier = original.was === 'file' ? ` The earlier file is ${labelFolder(environment, original.backup)}.` : '';
    return { ...leave(file, `It is no longer what Coppice put there, so it stays.${earlier}`), apply: forget };
  }
  return {
    action: original.was === 'nothing' ? 'remove' : 'restore',
    path: file,
    summary: original.was === 'nothing' ? `Remove the ${purpose}` : `Put back the earlier ${original.was}`,
    lines: [],
    apply() {
      if (original.was === 'link') placeLink(file, original.target);
      else if (original.was === 'file') writeAtomically(file, readBackup(original.backup), { mode: original.mode });
      else unlessMissing(() => fs.unlinkSync(file));
      forget();
    },
  };
}
