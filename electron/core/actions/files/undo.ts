import type { Done } from '#shared/contract/memory';
import type { Context } from '#core/base/context';
import { readSnapshot } from '#core/storage/memory/snapshot';
import { undo } from '#core/storage/memory/undo';
import { filesWithDrafts, followMoves } from './drafts';

/** Drafts lie outside the repository, so undoing a rename has to take them back itself. */
export async function undoWithDrafts(context: Context, id?: string): Promise<Done> {
  const done = await undo(context, id);
  if (filesWithDrafts(context).size > 0)
    followMoves(context, (await readSnapshot(context)).ledger.byId.get(done.event)!);
  return done;
}
