import fs from 'node:fs';
import path from 'node:path';
import type { Context } from '#core/base/context';
import { foldersOfMemory } from '#core/base/machine';

export type Where = Pick<Context, 'environment' | 'folder'>;

export const SESSIONS = 'sessions';

/** Holds all that comes from transcripts, and the consent to read them. `sessions forget` deletes it. */
export function sessionsFolder({ environment, folder }: Where): string {
  return path.join(foldersOfMemory(environment, folder()).data, SESSIONS);
}

/**
 * For what is worked out from sessions and holds their words, such as an index. It is also deleted whenever a session
 * is dropped because its project has turned ignored.
 */
export const derivedFolder = (where: Where) => path.join(sessionsFolder(where), 'derived');

/** For the assistant's answers about sessions. It is deleted whenever `derivedFolder` is. */
export const wordedFolder = (where: Where) => path.join(sessionsFolder(where), 'worded');

/** Closes the folder to everyone else, whatever the modes of the files that are put into it. */
export function makePrivateFolder(folder: string): void {
  fs.mkdirSync(folder, { recursive: true });
  fs.chmodSync(folder, 0o700);
}
