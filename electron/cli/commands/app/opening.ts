import { spawn } from 'node:child_process';
import { once } from 'node:events';
import path from 'node:path';
import { appImageOf } from '#core/base/app-image';
import { locateMemory } from '#core/base/machine';
import { hasDisplay, obtainElectron, reasonForExit, rootFlags } from '../../../launch/electron-runtime';
import { inviteToRunning } from '../../../server/discovery';
import type { Session } from '../../command';
import { oneLine } from '../../terminal';
import { serveUntilStopped } from './serving';

/** An app that ends badly later than this did start, and the person has seen it. */
const START_UP_MS = 15_000;
const PACKAGED_PROGRAM: Partial<Record<NodeJS.Platform, string>> = { darwin: 'MacOS/Coppice', win32: 'Coppice.exe' };

async function desktopCommand(): Promise<[string, ...string[]]> {
  const root = path.join(__dirname, '../..');
  const image = appImageOf(process.env, process.execPath);
  if (image) return [image];
  if (root.endsWith('app.asar.unpacked'))
    return [path.join(root, '../..', PACKAGED_PROGRAM[process.platform] ?? 'coppice-desktop')];
  return [await obtainElectron(root), root];
}

/** Runs the desktop app to its end. Rejects with the reason, in a line, where it cannot start. */
async function runDesktop(folder: string): Promise<void> {
  if (!hasDisplay()) throw new Error('There is no display');
  const [program, ...parameters] = await desktopCommand();
  const { ELECTRON_RUN_AS_NODE: _, ...env } = process.env;
  const started = Date.now();
  const child = spawn(program, [...parameters, ...rootFlags, `--repo=${folder}`], {
    env,
    stdio: ['ignore', 'ignore', 'pipe'],
  });
  let complaints = '';
  let stopped = false;
  child.stderr.on('data', (chunk) => (complaints = (complaints + chunk).slice(-4000)));
  const stop = () => (stopped = child.kill() || true);
  process.on('SIGINT', stop).on('SIGTERM', stop);
  const [status, signal] = await once(child, 'exit').finally(() => process.off('SIGINT', stop).off('SIGTERM', stop));
  child.stderr.destroy();
  if (status === 0 || stopped) return;
  if (Date.now() - started > START_UP_MS) return void (process.exitCode = 1);
  const reason = reasonForExit(complaints);
  throw new Error(`Electron did not start (${oneLine(reason ?? `it ended with ${status ?? signal}`, 160)})`);
}

function openBrowser(url: string): void {
  if (!hasDisplay() || !process.stdout.isTTY) return;
  const opener =
    process.platform === 'darwin'
      ? ['open']
      : process.platform === 'win32'
        ? ['rundll32', 'url.dll,FileProtocolHandler']
        : ['xdg-open'];
  // Where there is no opener, the address is on the terminal.
  spawn(opener[0]!, [...opener.slice(1), url], { stdio: 'ignore', detached: true })
    .on('error', () => {})
    .unref();
}

export async function openApp(session: Session): Promise<void> {
  const folder = locateMemory(session.environment, session.repo);
  const obstacle = await runDesktop(folder).then(
    () => null,
    (error: Error) => error.message,
  );
  if (obstacle === null) return;
  console.error(`${obstacle}, so Coppice is served to your browser instead.`);
  const url = await inviteToRunning(session.environment, folder);
  if (!url) return serveUntilStopped(session, undefined, openBrowser);
  session.print({ url }, () => url);
  openBrowser(url);
}
