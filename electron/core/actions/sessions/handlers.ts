import type { sessionsMethods, SessionsState } from '#shared/contract/sessions';
import { CoppiceError } from '#shared/errors';
import { sessionAgents } from '#shared/sessions/session';
import { clientFolder, readInstallation } from '#core/actions/agents/site';
import type { Context, Handlers } from '#core/base/context';
import { labelFolder } from '#core/base/environment';
import { type ClientFolders, readConsent, saveConsent } from '#core/model/sessions/consent';
import { hasInventedSessions } from '#core/model/sessions/places';
import { readers } from '#core/model/sessions/readers/index';
import {
  forgetSessions,
  loadCatalogue,
  readNewSessions,
  sessionReader,
  summaryOf,
} from '#core/model/sessions/sessions';

function findClientFolders(context: Context): ClientFolders {
  if (hasInventedSessions(context)) return {};
  const { environment } = context;
  return Object.fromEntries(
    sessionAgents.map((agent) => [
      agent,
      readers[agent].locate?.(environment) ?? clientFolder(environment, readInstallation(environment, agent)),
    ]),
  );
}

async function readState(context: Context): Promise<SessionsState> {
  const { environment } = context;
  const consent = readConsent(context);
  const folders = consent ?? findClientFolders(context);
  const { sessions, passedOver } = await loadCatalogue(context);
  const sources = sessionAgents.flatMap((agent) => {
    const folder = folders[agent];
    const files = folder ? readers[agent].find(folder).length : 0;
    return folder && files > 0 ? { agent, folder: labelFolder(environment, folder), files } : [];
  });
  return { on: consent !== null, sessions: sessions.length, passedOver, sources };
}

export const handlers: Handlers<typeof sessionsMethods> = {
  'sessions.state': readState,
  async 'sessions.on'(context) {
    saveConsent(context, findClientFolders(context));
    await readNewSessions(context);
    return readState(context);
  },
  'sessions.off'(context) {
    if (readConsent(context)) saveConsent(context, null);
    return readState(context);
  },
  async 'sessions.forget'(context) {
    await forgetSessions(context);
    return readState(context);
  },
  'sessions.list': async (context) => (await readNewSessions(context)).sessions.map(summaryOf),
  async 'sessions.show'(context, { id }) {
    const { sessions } = await readNewSessions(context);
    const exact = sessions.find(({ ids }) => ids.includes(id));
    const [found, other] = exact ? [exact] : sessions.filter((session) => session.id.startsWith(id));
    if (!found) throw new CoppiceError('not-found', `No session has the id ${id}.`, 'See coppice sessions.');
    if (other) throw new CoppiceError('ambiguous', `More than one session's id starts with ${id}.`, 'Give more of it.');
    return sessionReader(context)(found);
  },
};
