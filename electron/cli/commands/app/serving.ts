import fs from 'node:fs';
import path from 'node:path';
import { CoppiceError } from '#shared/errors';
import { createCore } from '#core/app/core';
import { errorCode } from '#core/base/disk';
import { locateMemory } from '#core/base/machine';
import { announce } from '../../../server/discovery';
import { type Server, startServer } from '../../../server/server';
import type { Session } from '../../command';

/** Tried first, since a browser keeps the theme and drafts by port, and an SSH tunnel is set up for one. */
const USUAL_PORT = 7426;

async function listen(start: (port: number) => Promise<Server>, port: number | undefined): Promise<Server> {
  try {
    return await start(port ?? USUAL_PORT);
  } catch (error) {
    if (errorCode(error) !== 'EADDRINUSE' && errorCode(error) !== 'EACCES') throw error;
    if (port === undefined) return start(0);
    const cause = errorCode(error) === 'EACCES' ? 'is not yours to use' : 'is in use';
    throw new CoppiceError('locked', `Port ${port} ${cause}.`, 'Choose another, or leave out --port.');
  }
}

/** Serves the app until the process is told to stop. */
export async function serveUntilStopped(
  session: Session,
  port?: number,
  onReady?: (url: string) => void,
): Promise<void> {
  const { environment, repo } = session;
  const assets = path.join(__dirname, '../renderer');
  if (!fs.existsSync(path.join(assets, 'index.html'))) {
    const hint = 'Start the desktop app itself, or install Coppice with npm.';
    throw new CoppiceError('not-found', 'This copy of the command line has no app beside it to serve.', hint);
  }
  const core = createCore({ environment, host: 'browser', folder: repo });
  const onSignIn = () => console.error(`Opened. For another browser: ${server.invite()}`);
  const server: Server = await listen((port) => startServer({ core, assets, port, onSignIn }), port);
  const stopped = new Promise((resolve) =>
    ['SIGINT', 'SIGTERM', 'SIGHUP'].forEach((name) => process.once(name, resolve)),
  );
  let withdraw = () => {};
  try {
    withdraw = announce(environment, locateMemory(environment, repo), server);
    core.watch();
    const url = server.invite();
    session.print({ url }, () => url);
    if (!session.json) console.error('Open that address in a browser. It works once. Ctrl+C stops the server.');
    onReady?.(url);
    await stopped;
  } finally {
    withdraw();
    await server.close();
    await core.close();
  }
}
