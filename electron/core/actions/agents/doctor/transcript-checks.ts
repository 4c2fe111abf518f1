import { agentTitles } from '#shared/contract/agent-names';
import type { Check } from '#shared/contract/agents';
import type { Context } from '#core/base/context';
import { labelFolder } from '#core/base/environment';
import { areSessionsOn } from '#core/model/sessions/consent';
import { readNewSessions } from '#core/model/sessions/sessions';

/** Names each client whose transcripts cannot be read, as after it has changed their format. */
export async function checkTranscripts(context: Context): Promise<Check[]> {
  if (!areSessionsOn(context)) return [];
  return (await readNewSessions(context)).unreadable.map(({ agent, count, file, fault }) => {
    const which = count === 1 ? 'A transcript' : `${count} transcripts`;
    const label = labelFolder(context.environment, file);
    const message = `${which} of ${agentTitles[agent]} cannot be read. The latest is ${label}: ${fault}.`;
    return { agent, check: 'transcripts', ok: false, remedy: 'person', message };
  });
}
