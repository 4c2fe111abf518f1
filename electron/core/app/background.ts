import fs from 'node:fs';
import type { Context } from '#core/base/context';
import { orElse } from '#core/base/disk';
import { log } from '#core/base/log';
import { openMemory } from '#core/storage/memory/open';
import { readSnapshot } from '#core/storage/memory/snapshot';
import { watchMemory } from '#core/storage/memory/watch';

/** An agent that is still typing should not have half a file committed by a folder's policy. */
const QUIET_MS = 3000;
const PRESENCE_MS = 2000;

/** What follows from a change that Coppice did not make. */
async function afterOutsideChange(context: Context): Promise<void> {
  const { applyPolicies } = await import('#core/actions/review/policies');
  await applyPolicies(context, await readSnapshot(context));
  await (await import('./follow-up')).refreshAgentsIfAny(context);
}

async function startJobs(context: Context): Promise<(() => void)[]> {
  const [sync, daily] = await Promise.all([
    import('#core/actions/sync/automatic'),
    import('#core/actions/consolidate/daily'),
  ]);
  return [sync.startAutomaticSync(context), daily.startDailyConsolidation(context)];
}

async function startForMemory(context: Context, onChange: () => void): Promise<() => void> {
  const memory = await openMemory(context);
  fs.mkdirSync(memory.folders.data, { recursive: true });
  let jobs: Promise<(() => void)[]> | undefined;
  const quiet = setTimeout(() => {
    jobs ??= startJobs(context);
    afterOutsideChange(context).catch((error) => log(context.environment, 'background', error));
  }, QUIET_MS);
  const stopWatching = watchMemory(memory, () => {
    onChange();
    quiet.refresh();
  });
  return () => {
    clearTimeout(quiet);
    stopWatching();
    void jobs?.then((stops) => stops.forEach((stop) => stop()));
  };
}

const inodeOf = (file: string) => orElse(null, () => fs.statSync(file).ino);

/** Watches the memory for as long as a host is open, also while its folder is away, as on a disk that was unplugged. */
export async function startBackground(context: Context, onChange: () => void): Promise<() => Promise<void>> {
  const start = () => startForMemory(context, onChange).catch(() => null);
  const identity = () => [context.folder(), `${context.folder()}/.git`].map(inodeOf).join();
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
