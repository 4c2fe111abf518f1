import type { Status } from '#shared/contract/memory';
import type { Context } from '../context';
import { describeFailure } from '../failure';
import { budgetsOf } from '../health/budgets';
import { flagsOf } from '../health/flags';
import { countPending } from '../review/pending';
import { distanceOf } from '../sync/distance';
import { readOnlyReason, readSnapshot, requireContent } from './snapshot';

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
    entries: snapshot.entries().length,
    queue,
    flagged: [...flags.values()].filter((own) => own.some(({ kind }) => kind !== 'unconfirmed')).length,
    ahead,
    behind,
    budgets: budgetsOf(snapshot),
    readOnly: reason && describeFailure(context.environment, reason),
    problems: snapshot.problems(),
  };
}
