import fs from 'node:fs';

import { CoppiceError, hasCode } from '#shared/errors';
import { digest } from '#core/base/digest';
import { readBytes, readText, unlessMissing, writeAtomically } from '#core/base/disk';
import type { Environment } from '#core/base/environment';
import { realPath } from '#core/base/paths';
import { addSettings, holdsNothing, removeSettings } from '../settings/merge';
import type { Setting } from '../settings/setting';
import { backUp } from './backups';
import {
  type InstallRecord,
  findInstallRecord,
  folderToMake,
  removeInstallRecord,
  type Original,
  saveInstallRecord,
} from './install-record';
import type { ManagedSettings } from './managed-file';
import { leave, type Step } from './step';

const keyOf = ({ path: steps, mark }: Setting) => JSON.stringify([steps, mark]);

/** Only the settings themselves are shown: the lines round them may hold the person's keys. */
const show = (sign: string, { path: steps, value }: Setting) => `${sign} ${steps.join('.')}: ${JSON.stringify(value)}`;

function readSettings(file: string): string | null {
  const stats = unlessMissing(() => fs.statSync(file));
  if (stats && !stats.isFile()) throw new CoppiceError('bad-config', 'it is not a file');
  if (!stats && unlessMissing(() => fs.lstatSync(file))) throw new CoppiceError('bad-config', 'it is a broken link');
  const bytes = readBytes(file);
  const text = bytes?.toString('utf8') ?? null;
  if (bytes && !Buffer.from(text!).equals(bytes)) throw new CoppiceError('bad-config', 'it is not UTF-8');
  return text;
}

const modeOf = (file: string) => (unlessMissing(() => fs.statSync(file).mode) ?? 0o600) & 0o777;

/** Writes through a link, so that settings kept among dotfiles stay linked. */
function replace(file: string, expected: string | null, next: string | null): void {
  if (readSettings(file) !== expected) {
    throw new CoppiceError(
      'changed',
      `${file} changed while Coppice was working on it.`,
      'Close the client and try again.',
    );
  }
  if (next === null) fs.rmSync(file, { force: true });
  else writeAtomically(realPath(file), next, { mode: modeOf(file) });
}

function unlessUnreadable<Planned>(file: string, plan: () => Planned): Planned | Step {
  try {
    return plan();
  } catch (error) {
    if (!hasCode(error, 'bad-config')) throw error;
    return leave(file, `Left alone: ${error.message}. Mend it, then try again.`);
  }
}

/** The text without Coppice's settings: the very bytes that were there, if nobody has changed it since. */
function withoutOurs(text: string | null, { original, left, format, added }: InstallRecord): string | null {
  if (text === null) return null;
  if (left.includes(digest(text))) {
    const before = original.was === 'file' ? readText(original.backup) : null;
    if (before !== null || original.was !== 'file') return before;
  }
  const rest = removeSettings(format!, text, added!);
  return original.was === 'nothing' && holdsNothing(format!, rest) ? null : rest;
}

/** Null when the file already has the settings. */
export function planSettings(environment: Environment, owner: string, managed: ManagedSettings): Step | null {
  const { path: file, format, purpose, settings } = managed;
  return unlessUnreadable(file, (): Step | null => {
    const installed = findInstallRecord(environment, owner, file);
    const current = readSettings(file);
    const wanted = new Set(settings.map(keyOf));
    const stale = (installed?.added ?? []).filter((setting) => !wanted.has(keyOf(setting)));
    const { text, added } = addSettings(format, removeSettings(format, current ?? '', stale), settings);
    if (text === current) return null;
    return {
      action: current === null ? 'create' : 'merge',
      path: file,
      summary: `${added.length > 0 ? 'Add' : 'Update'} the ${purpose}`,
      lines: [...stale.map((setting) => show('-', setting)), ...added.map((setting) => show('+', setting))],
      apply() {
        if (current !== null) backUp(environment, owner, file, current);
        const theirs = installed ? withoutOurs(current, installed) : current;
        const original: Original =
          theirs === null
            ? { was: 'nothing' }
            : { was: 'file', backup: backUp(environment, owner, file, theirs), mode: modeOf(file) };
        const renewed = new Set(added.map(keyOf));
        const all = [...(installed?.added ?? []).filter((setting) => !renewed.has(keyOf(setting))), ...added];
        const madeFolder = folderToMake(environment, owner, file);
        const record: InstallRecord = {
          path: file,
          kind: 'settings',
          purpose,
          format,
          original,
          left: [digest(text)],
          done: true,
          madeFolder,
        };
        saveInstallRecord(environment, owner, { ...record, added: all });
        replace(file, current, text);
        if (stale.length > 0)
          saveInstallRecord(environment, owner, {
            ...record,
            added: all.filter((setting) => wanted.has(keyOf(setting))),
          });
      },
    };
  });
}

export function planSettingsRemoval(environment: Environment, owner: string, installed: InstallRecord): Step {
  const { path: file, purpose, added = [] } = installed;
  return unlessUnreadable(file, (): Step => {
    const current = readSettings(file);
    const rest = withoutOurs(current, installed);
    return {
      action: rest === null ? 'remove' : 'restore',
      path: file,
      summary: `Take out the ${purpose}`,
      lines: added.map((setting) => show('-', setting)),
      apply() {
        if (current !== null && rest !== current) {
          backUp(environment, owner, file, current);
          replace(file, current, rest);
        }
        removeInstallRecord(environment, owner, installed);
      },
    };
  });
}
