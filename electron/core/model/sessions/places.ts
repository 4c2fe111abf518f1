import fs from 'node:fs';
import path from 'node:path';
import type { Context } from '#core/base/context';
import { foldersOfMemory } from '#core/base/machine';

export type Where = Pick<Context, 'environment' | 'folder'>;

export const SESSIONS = 'sessions';

/** The demo's sessions lie in its git folder, apart from the person's own and from their consent. */
export const inventedFolder = ({ folder }: Where) => path.join(folder(), '.git', 'coppice-demo-sessions');

export const hasInventedSessions = (where: Where) => fs.existsSync(inventedFolder(where));

/** Holds all that comes from transcripts, and the consent to read them. `sessions forget` deletes it. */
export function sessionsFolder(where: Where): string {
  if (hasInventedSessions(where)) return inventedFolder(where);
  return path.join(foldersOfMemory(where.environment, where.folder()).data, SESSIONS);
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
