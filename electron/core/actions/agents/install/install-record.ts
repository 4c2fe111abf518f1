import fs from 'node:fs';
import path from 'node:path';
import { readJson, writeJson } from '#core/base/disk';
import type { Environment } from '#core/base/environment';
import { removeHalfWritten } from '#core/base/half-written';
import { agentData } from '#core/base/agent-folders';
import { realPath } from '#core/base/paths';
import type { AddedSetting } from '../settings/merge';
import type { SettingsFormat } from '../settings/setting';
import type { ManagedFile } from './managed-file';

/** What stood at a path before Coppice changed it. */
export type Original =
  | { readonly was: 'nothing' }
  | { readonly was: 'link'; readonly target: string }
  | { readonly was: 'file'; readonly backup: string; readonly mode: number };

/**
 * How to undo one managed file. It is stored before the change is made, so that after a kill at any moment the next set-up
 * or `unlink` finds either the old state or the new one, and knows both.
 */
export interface InstallRecord {
  readonly path: string;
  readonly kind: ManagedFile['kind'];
  readonly purpose: string;
  readonly original: Original;
  /** A link's target, or the digest of a file's text, as Coppice left it. During a change, both old and new. */
  readonly left: readonly string[];
  /** False until the first change is known to have been made. */
  readonly done: boolean;
  /** The outermost folder that was made for it. */
  readonly madeFolder?: string;
  readonly format?: SettingsFormat;
  readonly added?: readonly AddedSetting[];
}

const recordFile = (environment: Environment, owner: string) => agentData(environment, 'fitted', `${owner}.json`);

export function readInstallRecords(environment: Environment, owner: string): InstallRecord[] {
  const stored = readJson<InstallRecord[]>(recordFile(environment, owner));
  return Array.isArray(stored) ? stored.filter((one) => one?.path && one.original && Array.isArray(one.left)) : [];
}

export function findInstallRecord(environment: Environment, owner: string, file: string): InstallRecord | undefined {
  return readInstallRecords(environment, owner).find((one) => one.path === file);
}

/** A client's file may be a link, and is then written beside its target. */
function sweepBeside(file: string): void {
  for (const own of [file, realPath(file)]) removeHalfWritten(path.dirname(own));
}

export function saveInstallRecord(environment: Environment, owner: string, installed: InstallRecord): void {
  sweepBeside(installed.path);
  const all = new Map([...readInstallRecords(environment, owner), installed].map((one) => [one.path, one]));
  writeJson(recordFile(environment, owner), [...all.values()], { mode: 0o600 });
}

/** Ends the record of a managed file, and removes the folders that were made for it, as far as they are empty. */
export function removeInstallRecord(
  environment: Environment,
  owner: string,
  { path: file, madeFolder }: InstallRecord,
): void {
  sweepBeside(file);
  for (let folder = path.dirname(file); madeFolder && folder.startsWith(madeFolder); folder = path.dirname(folder)) {
    if (fs.existsSync(folder) && fs.readdirSync(folder).length === 0) fs.rmdirSync(folder);
  }
  const rest = readInstallRecords(environment, owner).filter((one) => one.path !== file);
  if (rest.length > 0) writeJson(recordFile(environment, owner), rest, { mode: 0o600 });
  else fs.rmSync(recordFile(environment, owner), { force: true });
}

/** The outermost folder above a file that is missing, or that was made for an earlier managed file. */
export function folderToMake(environment: Environment, owner: string, file: string): string | undefined {
  let missing: string | undefined;
  for (let folder = path.dirname(file); !fs.existsSync(folder); folder = path.dirname(folder)) missing = folder;
  const made = readInstallRecords(environment, owner).flatMap(({ madeFolder }) =>
    madeFolder && file.startsWith(madeFolder + path.sep) ? [madeFolder] : [],
  );
  return made.sort()[0] ?? missing;
}
