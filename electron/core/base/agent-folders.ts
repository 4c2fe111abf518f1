import { createHash } from 'node:crypto';
import fs from 'node:fs';
import path from 'node:path';
import { type Environment, foldersOf } from './environment';

/** A path below the folder that holds briefs, backups and the record of set-up. */
export const agentData = (environment: Environment, ...parts: string[]) =>
  path.join(foldersOf(environment).data, 'agents', ...parts);

/** A path below the folder that holds what hooks note about sessions. */
export const agentState = (environment: Environment, ...parts: string[]) =>
  path.join(foldersOf(environment).state, 'agents', ...parts);

export const briefFile = (environment: Environment, id: string) => agentData(environment, 'briefs', `${id}.md`);

/** Follows links where they lead somewhere. */
export function realPath(file: string): string {
  try {
    return fs.realpathSync.native(file);
  } catch {
    return path.resolve(file);
  }
}

export const isSameFile = (one: string, other: string) => realPath(one) === realPath(other);

export const isInside = (folder: string, file: string) => realPath(file).startsWith(realPath(folder) + path.sep);

/** A short name for some content. */
export const digest = (data: string | Uint8Array) => createHash('sha256').update(data).digest('hex').slice(0, 16);
