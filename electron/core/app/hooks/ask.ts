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

/** The request for a checkpoint, on the rare turn that calls for one. */
export async function requestFor(hook: Hook, reply: string | undefined): Promise<string | undefined> {
  const { environment, memory, project, session, payload } = hook;
  if (!hook.does('ask') || !hook.client.continueWith) return undefined;
  if (session.turns + 1 < TURNS || payload.isCutShort || !reply || asksThePerson(reply)) return undefined;
  const saved = lastCheckpointAt(environment, memory, project);
  if (saved && environment.now().getTime() - Date.parse(saved) < INTERVAL) return undefined;
  if (!isAttended(environment, hook.client, await clientProcess(environment, hook.parent))) return undefined;
  if (!isDue(environment, 'ask', INTERVAL)) return undefined;
  return session.askedAboutStyle ? CHECKPOINT_REQUEST : `${CHECKPOINT_REQUEST} ${STYLE_REQUEST}`;
}
