import type { Done } from '#shared/contract/memory';
import type { Context } from '#core/base/context';
import { readSnapshot } from '#core/storage/memory/snapshot';
import { findLastAction } from '#core/storage/memory/undo';
import { undoWithDrafts } from '#core/actions/files/undo';
import { isProjectStep, readLastStep, undoStep } from '#core/actions/project-files/steps';

/** The last step in a project's own files, if nothing was done to the memory after it. */
async function findLatestStep(context: Context): Promise<string | undefined> {
  const step = readLastStep(context);
  if (!step) return undefined;
  const action = findLastAction(context, (await readSnapshot(context)).ledger);
  return !action || action.at < step.at ? step.id : undefined;
}

export async function undoAnywhere(context: Context, named?: string): Promise<Done> {
  const id = named ?? (await findLatestStep(context));
  return id && isProjectStep(id) ? undoStep(context, id) : undoWithDrafts(context, id);
}
