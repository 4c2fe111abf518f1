import type { Status } from '#shared/contract/memory';
import type { Context } from '../context';
import { describeFailure } from '../failure';
import { budgetsOf } from '../health/budgets';
import { flagsOf } from '../health/flags';
import { countPending } from '../review/pending';
import { distanceOf } from '../sync/distance';
import { readByFile } from './by-file';
import { readOnlyReason, readSnapshot, requireContent, type Snapshot } from './snapshot';

function countEntries(snapshot: Snapshot): number {
  const counts = readByFile(
    snapshot,
    'entry-counts-1',
    snapshot.gardenPaths,
    (path) => snapshot.parse(path)?.entries.length ?? 0,
  );
  return [...counts.values()].reduce((total, count) => total + count, 0);
}

export async function statusOf(context: Context): Promise<Status> {
  const snapshot = await readSnapshot(context);
  requireContent(snapshot);
  const [{ ahead, behind }, queue, flags] = await Promise.all([
    distanceOf(snapshot.memory),
    countPending(snapshot),
    flagsOf(context, snapshot),
  ]);
  const reason = readOnlyReason(snapshot);
  return {
    entries: countEntries(snapshot),
    queue,
    flagged: [...flags.values()].filter((own) => own.some(({ kind }) => kind !== 'unconfirmed')).length,
    ahead,
    behind,
    budgets: budgetsOf(snapshot),
    readOnly: reason && describeFailure(context.environment, reason),
    problems: snapshot.problems(),
  };
}
