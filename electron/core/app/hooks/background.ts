import { spawn } from 'node:child_process';
import { log } from '#core/base/log';
import type { Hook } from './hook';

/** Runs `tidy` in a process that outlives the hook and the client. Resolves when it ends, if the hook is still there. */
export function startTidying({ environment, installation }: Hook): Promise<unknown> {
  const { launch, variables, home } = environment;
  if (!launch) return Promise.resolve();

  const env = { ...variables, ELECTRON_RUN_AS_NODE: '1' };
  const words = [launch.script, 'hook', installation.agent, 'tidy'];
  const child = spawn(launch.executable, words, { cwd: home, env, detached: true, stdio: 'ignore', windowsHide: true });
  child.on('error', (error) => log(environment, 'hook', error)).unref();
  return new Promise((resolve) => child.on('close', resolve));
}
