import { agentTitles } from '#shared/contract/agent-names';
import { excerpt } from '#shared/journal/excerpt';
import { isDue } from '#core/actions/agents/activity';
import { handoffText } from '#core/model/records/handoff';
import { briefFile } from '#core/base/agent-folders';
import { countWaiting, isBriefCurrent } from '#core/actions/agents/prepared';
import { fitStartText } from '#core/actions/agents/text-limit';
import { isAlive } from '#core/base/processes';
import { readText } from '#core/base/disk';
import { readResume } from '#core/actions/journal/prepared-resume';
import { startRun } from '#core/actions/journal/runs';
import { lastSyncFailure, readSyncSettings } from '#core/actions/sync/records';

import { clientProcess } from './client-process';
import type { Hook } from './hook';
import { briefChanges } from './news';
import type { Answer } from './payload';
import { finishedSessions, saveSession } from './sessions';

const MINUTE = 60_000;
/** Clients give a hook ten seconds. */
const PATIENCE = 6000;
/** The characters that news of the brief may take from a project's notes. */
const CHANGES_ROOM = 1500;

export function notices({ environment, memory }: Pick<Hook, 'environment' | 'memory'>): string[] {
  const waiting = countWaiting(environment, memory);
  const failure = lastSyncFailure(environment, memory);
  return [
    waiting > 0
      ? `${waiting} ${waiting === 1 ? 'change waits' : 'changes wait'} for the person's review in Coppice. Look at \`pending\` before you propose more.`
      : '',
    failure
      ? `The memory's last sync failed, so it may be out of date. Tell the person once: ${excerpt(failure.message, 300)}`
      : '',
  ];
}

async function catchUp(hook: Hook, isCurrent: boolean): Promise<void> {
  const { environment, session } = hook;
  if (
    isCurrent &&
    finishedSessions(environment, session.key).length === 0 &&
    !isDue(environment, 'collect', 30 * MINUTE)
  )
    return;
  const ended = (await import('./background')).finishInBackground(hook);
  if (isCurrent) return;
  await new Promise<void>((resolve) => {
    const timer = setTimeout(resolve, PATIENCE);
    void ended.then(() => resolve(clearTimeout(timer)));
  });
}

export async function start(hook: Hook): Promise<Answer> {
  const { environment, memory, installation, project, session, payload, does } = hook;
  const { id, agent } = installation;
  const readBrief = () => readText(briefFile(environment, id));
  const loaded = readBrief();
  const isCurrent = isBriefCurrent(environment, memory, id, loaded);
  const isKnown = payload.isLaterTurn && session.pid !== undefined && isAlive(session.pid);
  // Finding the process takes a while on Windows, so that is done while the briefs are brought up to date.
  const [, running] = await Promise.all([
    catchUp(hook, isCurrent),
    isKnown ? null : clientProcess(environment, hook.parent),
  ]);
  const brief = (isCurrent ? loaded : readBrief()) ?? '';

  const pid = isKnown ? session.pid : running?.pid;
  const title = `${agentTitles[agent]} session`;
  const run =
    session.run ??
    (does('runs')
      ? startRun(environment, memory, project, { title, agent, session: payload.session, pid })
      : undefined);
  // After compaction the session needs its own handoff; otherwise that of the session before.
  const handoff = does('handoff')
    ? handoffText(environment, memory, project.slug, payload.source === 'compact' ? undefined : session.key)
    : '';
  const resume = does('resume') ? readResume(environment, memory, project, handoff) : '';
  saveSession(environment, { ...session, pid, run, told: { at: environment.now().toISOString(), resume, brief } });

  if (does('sync') && readSyncSettings(environment, memory).automatic && isDue(environment, 'pull', MINUTE)) {
    (await import('#core/actions/sync/automatic')).syncSoon({ environment, folder: () => memory });
  }
  const told = [resume, ...(does('resume') ? notices(hook) : [])];
  // The client may have read its brief before the refresh above.
  const changes = hook.client.instructions ? briefChanges(loaded ?? '', brief) : '';
  const others = [...told, changes.slice(0, CHANGES_ROOM)];
  const notes = does('notes') ? (await import('./notes')).readNotes(hook, brief, others).text : '';
  return { context: fitStartText(hook, hook.client.instructions ? '' : brief, [notes, ...told, changes]) };
}
