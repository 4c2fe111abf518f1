import { screened } from '#shared/safety/screened';
import { maskSecretShapes } from '#shared/safety/secret-shapes';
import { excerpt } from '#shared/journal/excerpt';
import { extendTask, takesOver } from '#shared/sessions/task';
import { type Handoff, readHandoffs, readLastHandoff, saveHandoff } from '#core/model/records/handoff';
import { workingStatus } from '#core/model/records/working-status';
import type { Hook } from './hook';

const MOST_FILES = 8;
const REQUEST_LENGTH = 800;

/** One redacted line. A long text keeps its end too, where an agent says what is left to do. */
function redacted(text: string, limit: number): string {
  const line = maskSecretShapes(text).replace(/\s+/g, ' ').trim();
  return line.length <= limit
    ? line
    : `${excerpt(line, limit / 2)} ${line.slice(-limit / 2).replace(/^\S{0,40}\s|^[\uDC00-\uDFFF]/, '')}`;
}

function ownHandoff({ environment, memory, project, session }: Hook): Handoff | undefined {
  return readHandoffs(environment, memory, project.slug).find((handoff) => handoff.session === session.key);
}

async function note(hook: Hook, turn: Pick<Handoff, 'request' | 'reply' | 'task'>): Promise<void> {
  const { environment, memory, project, session } = hook;
  const files = project.checkout ? await workingStatus(environment, project.checkout) : [];
  const more = files.length > MOST_FILES ? [`and ${files.length - MOST_FILES} more`] : [];
  const names = files.slice(0, MOST_FILES).map((line) => excerpt(line.slice(3), 50));
  saveHandoff(environment, memory, project.slug, {
    ...turn,
    session: session.key,
    agent: session.agent,
    at: environment.now().toISOString(),
    branch: project.checkout?.branch ?? null,
    changed: [...names, ...more],
  });
}

/** Saved before the agent answers, because one that runs out of tokens never reaches its stop hook. */
export async function noteRequest(hook: Hook, prompt: string): Promise<void> {
  const { environment, memory, project } = hook;
  const request = redacted(prompt, REQUEST_LENGTH);
  const earlier = ownHandoff(hook) ?? (takesOver(request) ? readLastHandoff(environment, memory, project.slug) : null);
  const task = earlier ? (earlier.task ?? extendTask([], earlier.request)) : [];
  await note(hook, { request, reply: null, task: extendTask(task, request) });
}

export function noteReply(hook: Hook, reply: string | undefined): Promise<void> {
  const { request = redacted(hook.payload.prompt ?? '', REQUEST_LENGTH), task } = ownHandoff(hook) ?? {};
  return note(hook, { request, task, reply: reply ? screened(redacted(reply, 500)) : null });
}
