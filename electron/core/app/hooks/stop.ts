import { setTimeout as sleep } from 'node:timers/promises';
import { requestFor } from './ask';
import type { Hook } from './hook';
import { noteReply } from './note-turn';
import { type Answer, lastReplyIn, type Payload } from './payload';
import { saveSession } from './sessions';

const LOOKS = 20;
const PAUSE_MS = 50;

/** Copilot CLI writes its transcript in the background, so the reply may land there just after the hook starts. */
async function readReply({ reply, transcript, isCutShort }: Payload): Promise<string | undefined> {
  if (reply || !transcript) return reply;
  for (let look = 1; ; look++) {
    const written = lastReplyIn(transcript);
    if (written || isCutShort || look === LOOKS) return written;
    await sleep(PAUSE_MS);
  }
}

export async function stop(hook: Hook): Promise<Answer> {
  const { environment, session, payload } = hook;
  // The answer to a stop hook is not the work, so it must not replace the handoff.
  if (payload.isContinuation) return {};
  const reply = await readReply(payload);
  if (hook.does('handoff')) await noteReply(hook, reply);
  const { request, quietUntil = session.quietUntil } = await requestFor(hook, reply);
  saveSession(
    environment,
    request ? { ...session, turns: 0, askedAboutStyle: true } : { ...session, turns: session.turns + 1, quietUntil },
  );
  return { request };
}
