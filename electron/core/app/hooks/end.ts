import { endRun } from '#core/actions/journal/runs';
import { finishInBackground } from './background';
import type { Hook } from './hook';
import type { Answer } from './payload';
import { saveSession } from './sessions';

/** A client may allow as little as a second here, so all but closing the run is left to another process. */
export async function end(hook: Hook): Promise<Answer> {
  const { environment, memory, session } = hook;
  if (session.run) endRun(environment, memory, session.run, { status: 'completed' });
  saveSession(environment, { ...session, ended: 'completed' });
  void finishInBackground(hook);
  return {};
}
