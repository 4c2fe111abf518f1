import fs from 'node:fs';
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Context } from '#core/base/context';
import { createExclusively, readJson, readText, writeJson } from '#core/base/disk';
import { launchSelf } from '#core/base/launch-self';
import { log } from '#core/base/log';
import { lastSyncFailure, syncFolder, readSyncSettings } from './records';

type Place = Pick<Context, 'environment' | 'folder'>;

/** Short, because a laptop's lid may close at any moment. */
const QUIET = 3000;
/** A steady stream of requests puts a sync off by no more than this many quiet spells. */
const MOST_DELAYS = 10;
/** A request this old has lost the process that was to serve it. */
const ABANDONED = 2 * QUIET * MOST_DELAYS;
const MINUTE = 60_000;

const requestFile = ({ environment, folder }: Place) => path.join(syncFolder(environment, folder()), 'request.json');

/**
 * Asks for a sync in a few seconds, if automatic sync is on. A process of its own does it, so the caller may exit.
 * Requests that come close together share one process and one sync. Never throws.
 */
export function syncSoon(place: Place): void {
  const { environment } = place;
  try {
    if (!environment.launch || !readSyncSettings(environment, place.folder()).automatic) return;
    const file = requestFile(place);
    const now = environment.now().getTime();
    if (!createExclusively(file, JSON.stringify({ since: now }), { disposable: true })) {
      const since = readJson<{ since: number }>(file)?.since ?? 0;
      const served = Math.abs(now - since) < ABANDONED;
      writeJson(file, { since: served ? since : now, latest: now }, { disposable: true });
      if (served) return;
    }
    launchSelf(environment, place.folder(), ['sync', '--when-quiet']);
  } catch (error) {
    log(environment, 'automatic sync', error);
  }
}

/** The other half of `syncSoon`: waits until requests stop coming, then syncs. */
export async function syncWhenQuiet(context: Context): Promise<void> {
  const file = requestFile(context);
  let seen: string | null | undefined;
  for (let delays = 0; delays < MOST_DELAYS && seen !== (seen = readText(file)); delays++) {
    await sleep(QUIET, null, { signal: context.signal });
  }
  // Removed first, so that what is written during this sync asks for another.
  fs.rmSync(file, { force: true });
  if (readSyncSettings(context.environment, context.folder()).automatic) await context.call('sync.run', {});
}

/** Syncs now and then on a timer while automatic sync is on, and tells the host of syncs made by other processes. */
export function startAutomaticSync(context: Context): () => void {
  const { environment } = context;
  let last = { folder: '', at: 0 };
  let busy = false;
  let watcher: fs.FSWatcher | undefined;
  let announcement: NodeJS.Timeout | undefined;

  function watch(folder: string): void {
    watcher?.close();
    fs.mkdirSync(syncFolder(environment, folder), { recursive: true });
    watcher = fs.watch(syncFolder(environment, folder), { persistent: false }, (_kind, name) => {
      if (name !== 'standing.json' && name !== 'running.lock') return;
      clearTimeout(announcement);
      announcement = setTimeout(() => context.emit({ name: 'changed', data: {} }), 100);
    });
    watcher.on('error', (error) => log(environment, 'automatic sync', error));
  }

  async function tick(): Promise<void> {
    const folder = context.folder();
    if (folder !== last.folder) {
      last = { folder, at: 0 };
      watch(folder);
    }
    const { automatic, minutes } = readSyncSettings(environment, folder);
    // Timers stand still while a laptop sleeps and the clock does not, so a sync follows soon after waking.
    const waited = Math.abs(environment.now().getTime() - last.at);
    const offline = lastSyncFailure(environment, folder)?.code === 'network';
    if (busy || !automatic || waited < (offline ? 1 : minutes) * MINUTE) return;
    last = { folder, at: environment.now().getTime() };
    busy = true;
    // A failed sync is in the state that the app shows.
    await context.call('sync.run', {}).catch(() => {});
    busy = false;
  }

  const check = () => void tick().catch((error) => log(environment, 'automatic sync', error));
  const timer = setInterval(check, MINUTE / 4).unref();
  check();
  return () => {
    clearInterval(timer);
    clearTimeout(announcement);
    watcher?.close();
  };
}
