import fs from 'node:fs';
import path from 'node:path';
import type { SessionAgent } from '#shared/sessions/session';
import { readJson, writeJson } from '#core/base/disk';
import { makePrivateFolder, sessionsFolder, type Where } from './places';

/** Where each client keeps its data. It is stored, since an app started from the desktop lacks the shell's variables. */
export type ClientFolders = Readonly<Partial<Record<SessionAgent, string>>>;

const consentFile = (where: Where) => path.join(sessionsFolder(where), 'consent.json');

/** The folders that the person lets Coppice read. Null while sessions are off. */
export function readConsent(where: Where): ClientFolders | null {
  return readJson<{ folders?: ClientFolders }>(consentFile(where))?.folders ?? null;
}

export const areSessionsOn = (where: Where) => readConsent(where) !== null;

/** Changes with the consent and with what is kept, since each save puts a new file into the folder. Null while off. */
export const readSessionsStamp = (where: Where) =>
  areSessionsOn(where) ? fs.statSync(sessionsFolder(where), { throwIfNoEntry: false })?.mtimeMs : null;

export function saveConsent(where: Where, folders: ClientFolders | null): void {
  makePrivateFolder(sessionsFolder(where));
  writeJson(consentFile(where), { folders }, { mode: 0o600 });
}
