import { STOP_REQUEST_OPENING } from '#shared/sessions/prompt';
import { isDue } from '#core/actions/agents/activity';
import { lastCheckpointAt } from '#core/model/records/last-checkpoint';
import { clientProcess, isAttended } from './client-process';
import type { Hook } from './hook';

const TURNS = 4;
const INTERVAL = 45 * 60_000;

const CHECKPOINT_REQUEST = `${STOP_REQUEST_OPENING} that would be costly to redo, save it now with the \`checkpoint\` tool. Then stop, with at most one line to the person.`;

const STYLE_REQUEST =
  'Also, once: did the person correct your writing or your way of working? If so, look at `pending`, then `propose` at most three changes to personal/my-voice.md or personal/working-style.md. "Nothing" is a good answer.';

/** Whether a reply leaves the person with something to answer. */
export function asksThePerson(reply: string): boolean {
  const ending = reply
    .trimEnd()
    .slice(-600)
    .replace(/```[^]*?```|`[^`\n]*`|https?:\S+/g, '');
  return /[?？؟]|\b(let me know|tell me|please (confirm|choose|pick|advise)|your call|say the word)\b/i.test(ending);
}

/** The request for a checkpoint, on the rare turn that calls for one, or the time until which none is needed. */
export async function requestFor(hook: Hook, reply?: string): Promise<{ request?: string; quietUntil?: number }> {
  const { environment, memory, project, session, payload } = hook;
  const now = environment.now().getTime();
  if (!hook.does('ask') || !hook.client.continueWith || now < (session.quietUntil ?? 0)) return {};
  if (session.turns + 1 < TURNS || payload.isCutShort || !reply || asksThePerson(reply)) return {};
  const saved = Date.parse(lastCheckpointAt(environment, memory, project) ?? '');
  if (now - saved < INTERVAL) return { quietUntil: saved + INTERVAL };
  if (!isAttended(environment, hook.client, await clientProcess(environment, hook.parent)))
    return { quietUntil: now + INTERVAL };
  if (!isDue(environment, 'ask', INTERVAL)) return {};
  return { request: session.askedAboutStyle ? CHECKPOINT_REQUEST : `${CHECKPOINT_REQUEST} ${STYLE_REQUEST}` };
}
