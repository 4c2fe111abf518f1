import path from 'node:path';
import { z } from 'zod';
import { DAY_MS } from '#shared/calendar';
import type { DailyRun } from '#shared/contract/health';
import { CONFIG_FILE } from '#shared/format/paths';
import { overflowOf } from '#shared/health/consolidation/overflow';
import type { Context } from '#core/base/context';
import { readJson, writeJson } from '#core/base/disk';
import { describeFailure } from '#core/base/failure';
import { withLock } from '#core/storage/git/locks';
import { foldersOfMemory } from '#core/base/machine';
import { readSnapshot } from '#core/storage/memory/snapshot';
import { approveAs } from '#core/actions/review/decide';
import { pendingItems } from '#core/model/pending/pending';
import { loadedWith } from '#core/model/compare/checks';
import { readRoles } from '#core/model/roles/read-roles';
import { planConsolidation } from './consolidate';
import { queueConsolidation } from './queue-consolidation';

const stored = z.array(
  z.object({
    file: z.string(),
    at: z.string().optional(),
    outcome: z.string().optional(),
    event: z.string().optional(),
  }),
);

/** Kept on the machine, so that two machines do not shrink one file at once and a pulled commit cannot switch it on. */
const listOf = ({ environment, folder }: Context) =>
  path.join(foldersOfMemory(environment, folder()).config, 'daily-consolidation.json');

export function dailyRuns(context: Context): DailyRun[] {
  return stored.safeParse(readJson(listOf(context))).data ?? [];
}

function changeRuns(context: Context, change: (runs: DailyRun[]) => DailyRun[]): Promise<void> {
  return withLock(`${listOf(context)}.lock`, async () => writeJson(listOf(context), change(dailyRuns(context))));
}

export function startDaily(context: Context, file: string): Promise<void> {
  return changeRuns(context, (runs) => (runs.some((run) => run.file === file) ? runs : [...runs, { file }]));
}

export function stopDaily(context: Context, file: string): Promise<void> {
  return changeRuns(context, (runs) => runs.filter((run) => run.file !== file));
}

/** Null if it has to wait. */
async function consolidate(context: Context, file: string): Promise<Pick<DailyRun, 'outcome' | 'event'> | null> {
  const snapshot = await readSnapshot(context);
  const planned = await planConsolidation(context, snapshot, { file, run: 'unattended' });
  const { steps, before, after } = planned.report;
  if (steps.length === 0) return { outcome: 'nothing to gain.' };
  // Otherwise text that nobody has seen could be moved, or relied on, under a verdict.
  const involved = [
    file,
    overflowOf(file),
    CONFIG_FILE,
    ...(steps.some(({ action }) => action === 'duplicate')
      ? loadedWith(snapshot, await readRoles(context, snapshot), file)
      : []),
  ];
  const unseen = (await pendingItems(snapshot)).filter(({ kind }) => kind !== 'proposal');
  if (unseen.some(({ changes }) => changes.some((change) => involved.includes(change.file)))) return null;
  const id = (await queueConsolidation(context, snapshot, planned))!;
  // A folder that accepts changes by itself has done so already.
  const isWaiting = (await pendingItems(await readSnapshot(context))).some((item) => item.id === id);
  const done = isWaiting ? await approveAs({ ...context, via: 'policy' }, [id]) : undefined;
  return { outcome: `from ${before} to ${after} characters.`, event: done?.event };
}

/** Consolidates the files that the person chose and that are due. Each is one verdict, listed in the digest and undoable. */
export async function consolidateDaily(context: Context): Promise<void> {
  const now = context.environment.now();
  const due = () => dailyRuns(context).filter(({ at }) => !(Math.abs(now.getTime() - Date.parse(at ?? '')) < DAY_MS));
  if (due().length === 0) return;
  await withLock(`${listOf(context)}.lock`, async () => {
    for (const { file } of due()) {
      const result = await consolidate(context, file).catch((error: unknown) => ({
        outcome: describeFailure(context.environment, error).message,
      }));
      if (result)
        await changeRuns(context, (runs) =>
          runs.map((run) => (run.file === file ? { ...run, ...result, at: now.toISOString() } : run)),
        );
    }
  });
}
