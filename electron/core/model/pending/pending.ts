import { CoppiceError } from '#shared/errors';
import { byPrefix } from '#core/storage/memory/find';
import type { Snapshot } from '#core/storage/memory/snapshot';
import { pendingEdits } from './edits';
import type { Item } from './item';
import { pendingCommits, unreviewedCommits } from './outside-commits';
import { pendingProposalFiles, pendingProposals } from './proposals';

export async function pendingItems(snapshot: Snapshot): Promise<Item[]> {
  return [...pendingProposals(snapshot), ...(await pendingEdits(snapshot)), ...(await pendingCommits(snapshot))];
}

export async function countPending(snapshot: Snapshot): Promise<number> {
  return (
    pendingProposalFiles(snapshot).length +
    (await pendingEdits(snapshot)).length +
    (await unreviewedCommits(snapshot)).length
  );
}

export async function findItem(snapshot: Snapshot, id: string): Promise<Item> {
  const missing = () =>
    new CoppiceError(
      'not-found',
      `Nothing in the queue has the id ${id}.`,
      'It has been decided, or has changed since it was shown and has a new id. Look at the queue again.',
    );
  return (
    pendingProposals(snapshot, id).find((item) => item.id === id) ?? byPrefix(await pendingItems(snapshot), id, missing)
  );
}
