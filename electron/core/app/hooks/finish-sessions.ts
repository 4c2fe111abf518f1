import { hasCode } from '#shared/errors';
import { isRecorded } from '#shared/journal/project';
import { disabledHooks } from '#core/actions/agents/setup-record';
import { createCore } from '../core';
import type { Environment } from '#core/base/environment';
import { consolidateDaily } from '#core/actions/consolidate/daily';
import { endRun } from '#core/actions/journal/runs';
import { log } from '#core/base/log';
import { resolveProject } from '#core/model/projects/resolve';
import { readNewSessions } from '#core/model/sessions/sessions';
import { syncSoon } from '#core/actions/sync/automatic';
import { withFollowUp } from '../follow-up';
import { finishedSessions, removeSession } from './sessions';

/**
 * The slow half of the hooks: refreshes the briefs, closes and rolls up finished sessions, asks for a push, and reads
 * the new transcripts if the person allows that.
 */
export async function finishSessions(environment: Environment, memory: string): Promise<void> {
  const off = disabledHooks(environment);
  const core = createCore({ environment, host: 'cli', via: 'hook', folder: memory });
  const note = (error: unknown) => hasCode(error, 'no-change') || log(environment, 'hook', error);
  await core.call('agents.refresh', {}).catch(note);
  const finished = finishedSessions(environment).filter(({ key }) => removeSession(environment, key));
  for (const { run, ended = 'interrupted', cwd, agent } of finished) {
    if (run) endRun(environment, memory, run, { status: ended });
    const project = resolveProject(environment, memory, { cwd, by: 'reader' });
    if (off.includes('crystal') || !isRecorded(project)) continue;
    await core.call('journal.crystal', { project: project.slug, agent, cwd }).catch(note);
  }
  if (finished.length > 0) {
    const context = core.context();
    await withFollowUp(context, () => consolidateDaily(context)).catch(note);
    if (!off.includes('sync')) syncSoon(context);
    await readNewSessions(context).catch(note);
  }
  await core.close();
}
