import { launchSelf } from '#core/base/launch-self';
import type { Hook } from './hook';

/** Runs `finishSessions` in a process that outlives the hook and the client. Resolves when it ends. */
export function finishInBackground({ environment, memory, installation }: Hook): Promise<unknown> {
  const child = launchSelf(environment, memory, ['hook', installation.agent, 'tidy']);
  return new Promise((resolve) => (child ? child.on('close', resolve) : resolve(null)));
}
