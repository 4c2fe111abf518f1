import { withoutInjected } from '#shared/sessions/prompt';
import { briefFile } from '#core/base/agent-folders';
import { readText } from '#core/base/disk';
import { handoffText, readLastHandoff } from '#core/model/records/handoff';
import { pastSyncs } from '#core/actions/sync/records';
import { CONTEXT_LIMIT, joinWithinLimit } from '#core/actions/agents/text-limit';
import type { Hook } from './hook';
import { briefChanges, linesMissingFrom } from './news';
import { noteRequest } from './note-turn';
import type { Answer } from './payload';
import { readSession, saveSession } from './sessions';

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

/** The brief, for a prompt that has overtaken the start hook, or that had none. */
function missedBrief({ environment, installation, client, session }: Hook): string {
  if (!client.startMayBeLate || session.told) return '';
  // The start hook may have ended since this one began.
  const saved = readSession(environment, session.key);
  if (saved?.told && !saved.ended) return '';
  const brief = readText(briefFile(environment, installation.id)) ?? '';
  saveSession(environment, { ...session, told: { at: environment.now().toISOString(), resume: '', brief } });
  return brief;
}

export async function prompt(hook: Hook): Promise<Answer> {
  const { payload, does } = hook;
  const request = withoutInjected(payload.prompt ?? '');
  if (request && does('handoff')) await noteRequest(hook, request);
  const brief = missedBrief(hook);
  const news = does('resume') ? await newsFromSync(hook) : [];
  const recalled = request && does('recall') ? (await import('./recall')).recallAt(hook, request) : '';
  const added = joinWithinLimit([recalled, ...news], { ...hook.limit, size: CONTEXT_LIMIT });
  return { context: joinWithinLimit([brief, added], hook.limit) };
}
