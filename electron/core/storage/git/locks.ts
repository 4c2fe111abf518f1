import { AsyncLocalStorage } from 'node:async_hooks';
import { randomBytes } from 'node:crypto';
import fs from 'node:fs';
import os from 'node:os';
import { setTimeout as sleep } from 'node:timers/promises';
import { CoppiceError } from '#shared/errors';
import { createExclusively, readJson, unlessMissing } from '#core/base/disk';
import { isAlive } from '#core/base/processes';

interface Owner {
  readonly coppice: string;
  readonly pid: number;
  readonly host: string;
}

const LOCK_FILE = { disposable: true, asLock: true };

const ageOf = (file: string) => Date.now() - (unlessMissing(() => fs.statSync(file).mtimeMs) ?? Date.now());

/** Removes a lock that names a dead Coppice process as its owner. Any other lock is left alone. */
export function clearIfAbandoned(file: string): void {
  const owner = readJson<Owner>(file);
  if (typeof owner?.coppice !== 'string' || !/^\w+$/.test(owner.coppice)) return;
  // After a restart the process id may belong to something else, and a laptop may have a new host name.
  const predatesBoot = ageOf(file) > os.uptime() * 1000;
  if (!predatesBoot && (owner.host !== os.hostname() || isAlive(owner.pid))) return;
  // Clearing has a lock of its own. Otherwise a second waiter could delete the lock that the first has just taken.
  const turn = `${file}.${owner.coppice}.lock`;
  if (ageOf(turn) > 2000) fs.rmSync(turn, { force: true });
  if (!createExclusively(turn, '', LOCK_FILE)) return;
  if (readJson<Owner>(file)?.coppice === owner.coppice) fs.rmSync(file, { force: true });
  fs.rmSync(turn, { force: true });
}

/** Takes a lock file the way git does, by creating it, and gives the function that releases it. */
export async function acquire(file: string, patienceMs: number): Promise<() => void> {
  const owner: Owner = { coppice: randomBytes(8).toString('hex'), pid: process.pid, host: os.hostname() };
  for (const deadline = performance.now() + patienceMs; ; await sleep(5 + Math.random() * 20)) {
    clearIfAbandoned(file);
    if (!fs.existsSync(file) && createExclusively(file, JSON.stringify(owner), LOCK_FILE))
      return () => fs.rmSync(file, { force: true });
    if (performance.now() < deadline) continue;
    const holder = readJson<Owner>(file);
    throw holder?.coppice
      ? new CoppiceError(
          'locked',
          `Another Coppice process (${holder.pid}) is still writing to this memory.`,
          'Try again in a moment.',
        )
      : new CoppiceError(
          'locked',
          `Another git process holds ${file}.`,
          'Let it finish. If none is running, remove that file.',
        );
  }
}

const held = new AsyncLocalStorage<ReadonlyMap<string, { released: boolean }>>();
const queues = new Map<string, Promise<unknown>>();

/** Runs one piece of work at a time, in this process and across processes. Work that holds the lock may ask again. */
export function withLock<Value>(file: string, work: () => Promise<Value>, patienceMs = 60_000): Promise<Value> {
  const outer = held.getStore();
  if (outer?.get(file)?.released === false) return work();
  const turn = (queues.get(file) ?? Promise.resolve()).then(async () => {
    const release = await acquire(file, patienceMs);
    const state = { released: false };
    try {
      return await held.run(new Map(outer).set(file, state), work);
    } finally {
      state.released = true;
      release();
    }
  });
  queues.set(
    file,
    turn.catch(() => {}),
  );
  return turn;
}
