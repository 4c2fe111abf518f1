import type { Status } from '#shared/contract/memory';
import { isMemory } from '#shared/roles/folding';
import type { Context } from '#core/base/context';
import { describeFailure } from '#core/base/failure';
import { budgetsOf } from '#core/model/compare/budgets';
import { countPending } from '#core/model/pending/pending';
import { readOutlines } from '#core/model/roles/outlines';
import { readRoles, type Roles } from '#core/model/roles/read-roles';
import { readFlagsKey, storedCount } from '#core/actions/health/flag-count';
import { measureDistance } from '#core/actions/sync/distance';
import { lastSyncFailure } from '#core/actions/sync/records';
import { readOnlyReason, readSnapshot, requireContent, type Snapshot } from '#core/storage/memory/snapshot';

function countEntries(snapshot: Snapshot, roles: Roles): Pick<Status, 'entries' | 'memoryEntries'> {
  const outline = readOutlines(snapshot);
  const sum = (files: readonly string[]) => files.reduce((total, file) => total + (outline(file)?.entries ?? 0), 0);
  const { gardenPaths } = snapshot;
  return { entries: sum(gardenPaths), memoryEntries: sum(gardenPaths.filter((file) => isMemory(roles.of(file)))) };
}

/** The detectors are loaded only if no process has counted lately. */
async function countFlagged(context: Context, snapshot: Snapshot): Promise<number> {
  const stored = storedCount(snapshot).get();
  if (stored?.key === readFlagsKey(snapshot)) return stored.count;
  return (await (await import('#core/actions/health/flags')).loadFaults(context, snapshot)).count;
}

export async function readStatus(context: Context): Promise<Status> {
  const snapshot = await readSnapshot(context);
  requireContent(snapshot);
  const [{ ahead, behind }, queue, flagged] = await Promise.all([
    measureDistance(snapshot.memory),
    countPending(snapshot),
    countFlagged(context, snapshot),
  ]);
  const reason = readOnlyReason(snapshot);
  return {
    ...countEntries(snapshot, await readRoles(context, snapshot)),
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
