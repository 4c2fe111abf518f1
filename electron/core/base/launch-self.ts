import { type ChildProcess, spawn } from 'node:child_process';
import type { Environment } from './environment';
import { log } from './log';

/** Runs a Coppice command on this memory in a process that outlives this one. Null where the host cannot start one. */
export function launchSelf(environment: Environment, memory: string, words: readonly string[]): ChildProcess | null {
  const { launch, variables, home } = environment;
  if (!launch) return null;
  const env = { ...variables, ELECTRON_RUN_AS_NODE: '1' };
  const options = { cwd: home, env, detached: true, stdio: 'ignore', windowsHide: true } as const;
  const child = spawn(launch.executable, [launch.script, ...words, '--repo', memory], options);
  child.on('error', (error) => log(environment, words.join(' '), error)).unref();
  return child;
}
