import type { Status } from '#shared/contract/memory';
import { storedAnswer } from '#core/base/cache';
import type { Context } from '#core/base/context';
import { describeFailure } from '#core/base/failure';
import { countPending } from '#core/model/pending/pending';
import { readRolesKey } from '#core/model/roles/roles-key';
import { readFlagsKey, storedCount } from '#core/actions/health/flag-count';
import { measureDistance } from '#core/actions/sync/distance';
import { lastSyncFailure } from '#core/actions/sync/records';
import { readOnlyReason, readSnapshot, requireContent, type Snapshot } from '#core/storage/memory/snapshot';

/** The detectors are loaded only if no process has counted lately. */
async function countFlagged(context: Context, snapshot: Snapshot): Promise<number> {
  const stored = storedCount(snapshot).get();
  if (stored?.key === readFlagsKey(snapshot)) return stored.count;
  return (await (await import('#core/actions/health/flags')).loadFaults(context, snapshot)).count;
}

/** Likewise what reads every file, which is loaded only if one has changed. */
function measureFiles(context: Context, snapshot: Snapshot) {
  return storedAnswer(snapshot.memory, 'sizes', readRolesKey(snapshot), async () => ({
    ...(await (await import('./count-entries')).countEntries(context, snapshot)),
    budgets: (await import('#core/model/compare/budgets')).budgetsOf(snapshot),
  }));
}

export async function readStatus(context: Context): Promise<Status> {
  const snapshot = await readSnapshot(context);
  requireContent(snapshot);
  const [{ ahead, behind }, queue, flagged] = await Promise.all([
    measureDistance(snapshot.memory),
    countPending(snapshot),
    countFlagged(context, snapshot),
  ]);
  const { entries, memoryEntries, budgets } = await measureFiles(context, snapshot);
  const reason = readOnlyReason(snapshot);
  return {
    entries,
    memoryEntries,
    queue,
    flagged,
    ahead,
    behind,
    syncFailure: lastSyncFailure(context.environment, snapshot.memory.folder),
    budgets,
    readOnly: reason && describeFailure(context.environment, reason),
    problems: snapshot.problems(),
  };
}
