import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { hasDisplay } from '../../electron/launch/electron-runtime';
import { findOnPath } from './programs';

/** Whether Electron's windows can be opened here, on a real display or on one that `startDisplay` makes. */
export function canOpenWindows(): boolean {
  return hasDisplay() || findOnPath('Xvfb') !== undefined;
}

/** Prefers Xvfb even beside a real display, where the journeys' windows would take the focus. Gives the way to stop it. */
export async function startDisplay(): Promise<() => void> {
  const program = process.platform === 'linux' && findOnPath('Xvfb');
  if (!program) return () => {};
  const server = spawn(program, ['-displayfd', '1', '-screen', '0', '1600x1000x24', '-nolisten', 'tcp', '-noreset'], {
    stdio: ['ignore', 'pipe', 'ignore'],
  });
  const [number] = await Promise.race([once(server.stdout, 'data'), once(server, 'exit')]);
  if (!Buffer.isBuffer(number)) throw new Error('Xvfb did not start.');
  process.env.DISPLAY = `:${number.toString().trim()}`;
  return () => void server.kill();
}
