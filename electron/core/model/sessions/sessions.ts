import fs from 'node:fs';
import path from 'node:path';
import type { Session, SessionSummary } from '#shared/sessions/session';
import { digest } from '#core/base/digest';
import { listFolder } from '#core/base/disk';
import { foldersOf } from '#core/base/environment';
import { readConsent } from './consent';
import { loadOwners } from './owners';
import type { Caller } from './pass';
import { hasInventedSessions, inventedFolder, SESSIONS, sessionsFolder, type Where } from './places';
import { type Catalogue, type KeptSession, openStore, withSessionsLock } from './store';
import { findTranscripts } from './transcripts';

function findAllowed(where: Where) {
  const folders = readConsent(where);
  if (!folders) return null;
  const transcripts = findTranscripts(folders);
  return { transcripts, stamp: digest(transcripts.map(({ file, stamp }) => `${file} ${stamp}`).join('\n')) };
}

/** What is kept, and the work that it would take to bring it up to date, if any. */
function look(where: Where, find: typeof findAllowed) {
  const folder = sessionsFolder(where);
  const catalogue = openStore(folder).readCatalogue();
  if (!fs.existsSync(folder)) return { catalogue };
  const [owners, found] = [loadOwners(where), find(where)];
  const { projects, transcripts } = catalogue.stamps;
  const isCurrent = owners.stamp === projects && (!found || found.stamp === transcripts);
  return { catalogue, work: isCurrent ? undefined : { owners, found } };
}

/** What is kept, or null if it is not up to date. */
export function readIfCurrent(where: Where): Catalogue | null {
  const { catalogue, work } = look(where, findAllowed);
  return work ? null : catalogue;
}

async function update(context: Caller, find: typeof findAllowed): Promise<Catalogue> {
  const first = look(context, find);
  if (!first.work) return first.catalogue;
  const { runPass } = await import('./pass');
  return withSessionsLock(context.environment, async () => {
    // Whoever held the lock may have done the work, or the person may have had it all forgotten.
    const { catalogue, work } = look(context, find);
    return work ? runPass(context, work.owners, work.found) : catalogue;
  });
}

/** Lists what is kept, after deleting what belongs to a project that has turned ignored. It opens no transcript. */
export const loadCatalogue = (context: Caller) => update(context, () => null);

/** As `loadCatalogue`, and while sessions are on it first reads whatever is new. */
export const readNewSessions = (context: Caller) => update(context, findAllowed);

export function summaryOf(session: KeptSession): SessionSummary {
  const { id, agent, project, folder, title, startedAt, endedAt, turns } = session;
  return { id, agent, project, folder, title, startedAt, endedAt, turns };
}

/** Gives the function that reads a listed session whole. */
export function sessionReader(where: Where): (session: KeptSession) => Session {
  const store = openStore(sessionsFolder(where));
  return (session) => ({
    ...summaryOf(session),
    steps: store.read(session.id)?.exchanges.flatMap(({ steps }) => steps) ?? [],
  });
}

/** Deletes the consent and all that was kept, whichever memory it was kept for. In the demo, only its invented sessions go. */
export function forgetSessions(where: Where): Promise<void> {
  const { environment } = where;
  const memories = path.join(foldersOf(environment).data, 'memories');
  return withSessionsLock(environment, async () => {
    if (hasInventedSessions(where)) return fs.rmSync(inventedFolder(where), { recursive: true });
    for (const name of listFolder(memories))
      fs.rmSync(path.join(memories, name, SESSIONS), { recursive: true, force: true });
  });
}
