import path from 'node:path';
import type { Status } from '#shared/contract/memory';
import type { Context } from '../context';
import { describeFailure } from '../failure';
import { budgetsOf } from '../health/budgets';
import { projectsOf } from '../projects/registry';
import { countPending } from '../review/pending';
import { distanceOf } from '../sync/distance';
import { lastSyncFailure } from '../sync/records';
import { readByFile } from './by-file';
import { readSealed, saveSealed } from './cache';
import { readOnlyReason, readSnapshot, requireContent, type Snapshot } from './snapshot';

function countEntries(snapshot: Snapshot): number {
  const counts = readByFile(
    snapshot,
    'entry-counts-1',
    snapshot.gardenPaths,
    (file) => snapshot.parse(file)?.entries.length ?? 0,
  );
  return [...counts.values()].reduce((total, count) => total + count, 0);
}

/** Flags also follow the date and the files of projects, so a stored count is good for this long at most. */
const FRESH_MS = 600_000;

async function storedFlagCount(context: Context, snapshot: Snapshot): Promise<number> {
  const { memory, filesKey, ledgerKey, head } = snapshot;
  const file = path.join(memory.folders.cache, 'flag-count-1.json');
  const key = JSON.stringify([
    head,
    filesKey,
    ledgerKey,
    Math.floor(context.environment.now().getTime() / FRESH_MS),
    projectsOf(context.environment, memory.folder),
  ]);
  const stored = readSealed<{ key: string; count: number }>(file);
  if (stored?.key === key) return stored.count;
  const count = await (await import('../health/flags')).countFlagged(context, snapshot);
  saveSealed(file, { key, count });
  return count;
}

export async function statusOf(context: Context): Promise<Status> {
  const snapshot = await readSnapshot(context);
  requireContent(snapshot);
  const [{ ahead, behind }, queue, flagged] = await Promise.all([
    distanceOf(snapshot.memory),
    countPending(snapshot),
    storedFlagCount(context, snapshot),
  ]);
  const reason = readOnlyReason(snapshot);
  return {
    entries: countEntries(snapshot),
    queue,
    flagged,
    ahead,
    behind,
    syncFailure: lastSyncFailure(context.environment, snapshot.memory.folder),
    budgets: budgetsOf(snapshot),
    readOnly: reason && describeFailure(context.environment, reason),
    problems: snapshot.problems(),
  };
}
