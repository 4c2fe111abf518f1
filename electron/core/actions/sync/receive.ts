import { CoppiceError } from '#shared/errors';
import type { Arrivals } from '#shared/contract/sync';
import { isGuarded, LEDGER } from '#shared/format/paths';
import type { Context } from '#core/base/context';
import { composeMessage, readCommit } from '#core/storage/git/commits';
import { makeCommit } from '#core/storage/git/make-commit';
import { memoryTree } from '#core/storage/git/repository';
import { MODE, type TreeChange, updateTree } from '#core/storage/git/trees';
import { eventPath, serialise } from '#core/storage/ledger/append';
import { loadMachine } from '#core/base/machine';
import { beginReview } from '#core/storage/memory/begin';
import type { Snapshot } from '#core/storage/memory/snapshot';
import { convertingAfter, storeContent } from '#core/storage/git/conversion';
import { sharedForm } from '#core/storage/memory/shared-event';
import { describeArrivals } from './arrivals';
import { MACHINE_TRAILER, machineOfCommit } from './machines';
import type { Edits } from './merge/files';
import { differences } from './merge/versions';
import { moveBranch } from './move-branch';
import { mergeOutside } from './outside/incoming';
import { overrule } from './overrule';
import type { Plan } from './plan';
import { updateSyncStatus } from './records';
import { refuseNewerFormat } from './refusals';
import { recordResolution } from './resolution';

export interface MergeResult {
  readonly received: number;
  readonly arrived: Arrivals | null;
}

interface WholePlan extends Plan {
  /** What arrives outside a memory that is a sub-folder. */
  readonly outside: readonly TreeChange[];
}

async function commitMerge(context: Context, snapshot: Snapshot, tip: string, plan: WholePlan, edits: Edits) {
  const { memory, requirements, head } = snapshot;
  const { objects, prefix } = memory;
  const target = await convertingAfter(
    snapshot,
    [...edits].map(([path, after]) => ({ path, after })),
    plan.objects,
  );
  const updates = await plan.objects.store(target, edits);
  const event = await recordResolution(context, snapshot, plan, (own) => plan.objects.store(target, own));
  if (event) {
    const bytes = Buffer.from(serialise(await sharedForm({ ...snapshot, ...target }, event)));
    updates.set(eventPath(event), await storeContent(target, eventPath(event), { bytes, mode: MODE.file }));
  }
  const tree = await updateTree(objects, (await readCommit(objects, head!)).tree, [
    ...[...updates].map(([file, item]) => [prefix + file, item] as const),
    ...plan.outside.map(({ path, after }) => [path, after] as const),
  ]);
  const message = composeMessage(`Merge changes from ${machineOfCommit(plan.incoming.at(-1)!)}`, {
    [MACHINE_TRAILER]: loadMachine(context.environment).name,
  });
  return makeCommit(memory, requirements, { tree, parents: [head!, tip], message });
}

async function merge(context: Context, snapshot: Snapshot, tip: string, plan: WholePlan): Promise<Arrivals> {
  const { memory, requirements, head } = snapshot;
  const { edits, mine, theirs } = plan.merged!;
  if (edits) await refuseNewerFormat(plan.objects, theirs);
  const to = edits ? await commitMerge(context, snapshot, tip, plan, edits) : tip;
  const changed = await differences(memory.objects, await memoryTree(memory, head), await memoryTree(memory, to));
  // The merge also adds this machine's own record of the conflicts that it settled.
  const fromAfar = new Map([...changed].filter(([file]) => theirs.has(file) || !file.startsWith(`${LEDGER}/`)));
  await plan.objects.learn(
    snapshot,
    [...changed].map(([file, { after }]) => [file, after]),
  );
  const arrived = await describeArrivals(plan.objects, plan.incoming, fromAfar, mine);
  context.signal.throwIfAborted();
  // Were review to begin later, what arrives now would count as accepted without having been seen.
  if (head && !plan.hasBegun && [...changed.keys()].some(isGuarded)) await beginReview(context, snapshot);
  await moveBranch(memory, requirements, { from: head, to, reason: 'sync' });
  const ownWords = new Set(plan.answered.flatMap(({ answer }) => answer.text ?? []));
  return {
    ...arrived,
    ...(plan.outside.length > 0 && { outside: plan.outside.length }),
    changes: arrived.changes.filter(({ after }) => !ownWords.has(after ?? '')),
  };
}

/** Carries a plan out, or stops at its open conflicts with nothing changed. Call it as the writer. */
export async function receive(
  context: Context,
  snapshot: Snapshot,
  tip: string | null,
  plan: Plan,
): Promise<MergeResult> {
  const { environment, folder } = snapshot.memory;
  // First, so that nobody settles conflicts for a merge that is then left to git.
  const outside = await mergeOutside(snapshot.memory, snapshot.head, plan);
  const [first, ...others] = plan.open;
  if (first || plan.answered.length > 0) updateSyncStatus(environment, folder, { waiting: tip });
  if (first) {
    throw new CoppiceError(
      'conflict',
      others.length > 0
        ? `${plan.open.length} conflicts need your decision.`
        : `A conflict in ${first.file} needs your decision.`,
      'Your files are as they were. See both sides with coppice conflicts, and settle with coppice resolve.',
    );
  }
  const arrived = plan.merged && (await merge(context, snapshot, tip!, { ...plan, outside }));
  for (const { loser, winner } of plan.overruled) await overrule(context, loser, winner);
  return { received: plan.incoming.length, arrived };
}
