import { withoutInjected } from '#shared/sessions/prompt';
import { briefFile } from '#core/base/agent-folders';
import { readText } from '#core/base/disk';
import { handoffText, readLastHandoff } from '#core/model/records/handoff';
import { pastSyncs } from '#core/actions/sync/records';
import type { Hook } from './hook';
import { briefChanges, CONTEXT_LIMIT, joinWithinLimit, linesMissingFrom } from './news';
import { noteRequest } from './note-turn';
import type { Answer } from './payload';
import { saveSession } from './sessions';

/** What a pull has brought since the agent was last told. */
async function newsFromSync({ environment, memory, installation, project, session, does }: Hook): Promise<string[]> {
  const { told } = session;
  if (!told || !pastSyncs(environment, memory).some(({ at, received }) => received > 0 && at >= told.at)) return [];
  const { readResume } = await import('#core/actions/journal/prepared-resume');
  // The pull that a session's start asks for ends after that start, and may bring the work that it was to carry on.
  const last = does('handoff') ? readLastHandoff(environment, memory, project.slug, session.key) : undefined;
  const handoff = last?.machine && last.at < told.at ? handoffText(environment, memory, project.slug, session.key) : '';
  const resume = readResume(environment, memory, project, handoff);
  const brief = readText(briefFile(environment, installation.id)) ?? told.brief;
  // The time stays, so that text which is prepared a moment after the pull is told at the prompt after this one.
  saveSession(environment, { ...session, told: { at: told.at, resume, brief } });
  const isNewer = linesMissingFrom(told.resume, resume).length > 0;
  return [isNewer ? `A sync brought newer context.\n\n${resume}` : '', briefChanges(told.brief, brief)];
}

export async function prompt(hook: Hook): Promise<Answer> {
  const { payload, does } = hook;
  const request = withoutInjected(payload.prompt ?? '');
  if (request && does('handoff')) await noteRequest(hook, request);
  if (hook.client.promptIsMute) return {};
  const news = does('resume') ? await newsFromSync(hook) : [];
  const recalled = request && does('recall') ? (await import('./recall')).recallAt(hook, request) : '';
  return { context: joinWithinLimit([recalled, ...news], CONTEXT_LIMIT) };
}
