import fs from 'node:fs';
import type { Context } from './context';
import { log } from './log';
import { openMemory } from './memory/open';
import { readSnapshot } from './memory/snapshot';
import { watchMemory } from './memory/watch';

/** An agent that is still typing should not have half a file committed by a folder's policy. */
const QUIET_MS = 3000;
const PRESENCE_MS = 2000;

/** What follows from a change that Coppice did not make. */
async function tend(context: Context): Promise<void> {
  const { applyPolicies } = await import('./review/policies');
  await applyPolicies(context, await readSnapshot(context));
}

async function startForMemory(context: Context): Promise<() => void> {
  const memory = await openMemory(context);
  fs.mkdirSync(memory.folders.data, { recursive: true });
  let stopSync: (() => void) | undefined;
  const quiet = setTimeout(() => {
    void import('./sync/automatic').then(({ startAutomaticSync }) => (stopSync ??= startAutomaticSync(context)));
    tend(context).catch((error) => log(context.environment, 'background', error));
  }, QUIET_MS);
  const stopWatching = watchMemory(memory, () => {
    context.emit({ name: 'changed', data: {} });
    quiet.refresh();
  });
  return () => {
    clearTimeout(quiet);
    stopWatching();
    stopSync?.();
    stopSync = () => {};
  };
}

/** Watches the memory for as long as a host is open, also while its folder is away, as on a disk that was unplugged. */
export async function startBackground(context: Context): Promise<() => Promise<void>> {
  const start = () => startForMemory(context).catch(() => null);
  const identity = () =>
    [context.folder(), `${context.folder()}/.git`].map((own) => fs.existsSync(own) && fs.statSync(own).ino).join();
  let known = identity();
  let running = start();
  const presence = setInterval(() => {
    if (identity() === known) return;
    known = identity();
    running = running.then((stop) => {
      stop?.();
      context.emit({ name: 'changed', data: {} });
      return start();
    });
  }, PRESENCE_MS);
  await running;
  return async () => {
    clearInterval(presence);
    (await running)?.();
  };
}
