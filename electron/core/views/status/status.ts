import path from 'node:path';
import type { Status } from '#shared/contract/memory';
import type { Context } from '#core/base/context';
import { describeFailure } from '#core/base/failure';
import { budgetsOf } from '#core/model/compare/budgets';
import { readProjects } from '#core/model/projects/registry';
import { countPending } from '#core/model/pending/pending';
import { measureDistance } from '#core/actions/sync/distance';
import { lastSyncFailure } from '#core/actions/sync/records';
import { readByFile } from '#core/storage/memory/by-file';
import { readSealed, saveSealed } from '#core/base/cache';
import { readOnlyReason, readSnapshot, requireContent, type Snapshot } from '#core/storage/memory/snapshot';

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
    readProjects(context.environment, memory.folder),
  ]);
  const stored = readSealed<{ key: string; count: number }>(file);
  if (stored?.key === key) return stored.count;
  const count = await (await import('#core/actions/health/flags')).countFlagged(context, snapshot);
  saveSealed(file, { key, count });
  return count;
}

export async function readStatus(context: Context): Promise<Status> {
  const snapshot = await readSnapshot(context);
  requireContent(snapshot);
  const [{ ahead, behind }, queue, flagged] = await Promise.all([
    measureDistance(snapshot.memory),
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
