import { agentTitles } from '#shared/contract/agent-names';
import type { ItemLink } from '#shared/contract/journal';
import type { VerdictEvent } from '#shared/format/event';
import type { Session } from '#shared/sessions/session';
import { labelFolder } from '#core/base/environment';
import { loadMachine } from '#core/base/machine';
import { pendingProposals, readReason } from '#core/model/pending/proposals';
import type { JournalContext } from '#core/model/records/open';
import { readNewSessions, sessionReader } from '#core/model/sessions/sessions';
import { eventPath } from '#core/storage/ledger/append';
import { untilChanged } from '#core/storage/memory/read-cache';
import { listRecords } from './list-records';
import { factsOf, type Lister } from './listed';

/** A call is recorded before it runs, and may have waited for the person's leave. */
const GRACE_MS = 10 * 60_000;
const RECOGNISED_BY = 40;

/** Clients do not tell a tool which session calls it, so what a session made is known by its time and its words. */
async function findMade(loaded: JournalContext, session: Session, ids: readonly string[]): Promise<ItemLink[]> {
  const { snapshot, journal } = loaded;
  const calls = session.steps.filter(
    ({ kind, text }) =>
      kind === 'proposal' || kind === 'checkpoint' || (kind === 'command' && text.includes('coppice')),
  );
  const isOwn = (at: string, words = '') => {
    const start = words.trim().split('\n', 1)[0]!.slice(0, RECOGNISED_BY);
    const isDuring = at >= session.startedAt.slice(0, 19) && Date.parse(at) <= Date.parse(session.endedAt) + GRACE_MS;
    return isDuring && start !== '' && calls.some(({ text }) => text.includes(start));
  };
  const sources = journal.records
    .filter(
      ({ at, crystal }) =>
        ids.includes(crystal.session ?? '') || isOwn(at, crystal.lines.find(({ kind }) => kind === 'focus')?.text),
    )
    .map(({ source }) => source);
  const records = (await listRecords(loaded)).filter(({ item }) => sources.includes(item.source));
  const waiting = calls.length > 0 ? pendingProposals(snapshot).filter(({ at, why }) => isOwn(at, why)) : [];
  const decided = (snapshot.ledger.activeEvents('verdict') as VerdictEvent[]).filter(
    (event) => calls.length > 0 && isOwn(event.item.at ?? '', readReason(snapshot.memory, event)),
  );
  return [
    ...records.map(({ item: { id, kind, title } }) => ({ id, kind, title })),
    ...waiting.map(({ id, title }) => ({ id, kind: 'proposal' as const, title })),
    ...decided.map((event) => ({ id: eventPath(event), kind: 'review' as const, title: event.summary ?? '' })),
  ];
}

export const listSessions: Lister = async (loaded) => {
  const { context } = loaded;
  const { sessions } = await untilChanged(context, 'sessions', () => readNewSessions(context));
  const machine = loadMachine(context.environment).name;
  return sessions.map((kept) => {
    const { id, startedAt, title, project, agent, folder, turns } = kept;
    return {
      item: { id, kind: 'session', at: startedAt, title, source: id, status: null, project, agent, machine },
      async read() {
        const session = sessionReader(context)(kept);
        return {
          facts: factsOf({
            Turns: turns,
            Folder: labelFolder(context.environment, folder),
            Kept: `On this machine only, from the transcript of ${agentTitles[agent]}`,
          }),
          session,
          made: await findMade(loaded, session, kept.ids),
        };
      },
    };
  });
};
