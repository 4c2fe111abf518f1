import { briefFile } from '#core/base/agent-folders';
import { readText } from '#core/base/disk';
import { pastSyncs } from '#core/actions/sync/records';
import { CHECKPOINT_REQUEST } from './ask';
import type { Hook } from './hook';
import { briefChanges, CONTEXT_LIMIT, joinWithinLimit, linesMissingFrom } from './news';
import { noteRequest } from './note-turn';
import type { Answer } from './payload';
import { saveSession } from './sessions';

export async function prompt(hook: Hook): Promise<Answer> {
  const { environment, memory, project, session, payload, does } = hook;
  // Some clients deliver the stop hook's request as if the person had typed it.
  if (payload.prompt && !payload.prompt.includes(CHECKPOINT_REQUEST) && does('handoff'))
    await noteRequest(hook, payload.prompt);
  const { told } = session;
  if (!told || !does('resume') || hook.client.promptIsMute) return {};
  const hasPulled = pastSyncs(environment, memory).some(({ at, received }) => received > 0 && at >= told.at);
  if (!hasPulled) return {};

  const { readResume } = await import('#core/actions/journal/prepared-resume');
  const resume = readResume(environment, memory, project);
  const brief = readText(briefFile(environment, hook.installation.id)) ?? told.brief;
  // The time stays, so that text which is prepared a moment after the pull is told at the prompt after this one.
  saveSession(environment, { ...session, told: { at: told.at, resume, brief } });
  const isNewer = linesMissingFrom(told.resume, resume).length > 0;
  return {
    context: joinWithinLimit(
      [isNewer ? `A sync brought newer context.\n\n${resume}` : '', briefChanges(told.brief, brief)],
      CONTEXT_LIMIT,
    ),
  };
}
