import { requestFor } from './ask';
import type { Hook } from './hook';
import { noteReply } from './note-turn';
import { type Answer, lastReplyIn } from './payload';
import { saveSession } from './sessions';

export async function stop(hook: Hook): Promise<Answer> {
  const { environment, session, payload } = hook;
  // The answer to a stop hook is not the work, so it must not replace the handoff.
  if (payload.isContinuation) return {};
  const reply = payload.reply ?? (payload.transcript && lastReplyIn(payload.transcript));
  if (hook.does('handoff')) await noteReply(hook, reply);
  const request = await requestFor(hook, reply);
  saveSession(
    environment,
    request ? { ...session, turns: 0, askedAboutStyle: true } : { ...session, turns: session.turns + 1 },
  );
  return { request };
}
