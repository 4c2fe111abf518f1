import { CoppiceError } from '#shared/errors';
import type { reviewMethods } from '#shared/contract/review';
import type { Handlers } from '#core/base/context';
import { readSnapshot, requireContent, requireWritable } from '#core/storage/memory/snapshot';
import { untilChanged } from '#core/storage/memory/read-cache';
import { approveAs, decide, reject } from './decide';
import { pastVerdicts } from './past';
import { findItem } from '#core/model/pending/pending';
import { acceptedFolders, applyPolicies, setPolicy } from './policies';
import { pendingProposals, resolveTarget } from '#core/model/pending/proposals';
import { originOfProposal } from '#core/model/projects/resolve';
import { callerFolder } from '#core/model/records/open';
import { propose } from './propose';
import { warningsForItems, loadQueue, readFileVersions } from './queue';
import { changesFor } from './requests';

export const handlers: Handlers<typeof reviewMethods> = {
  async 'review.queue'(context) {
    const snapshot = await readSnapshot(context);
    requireContent(snapshot);
    return untilChanged(context, `queue ${snapshot.head}`, () => loadQueue(context, snapshot));
  },
  'review.source': async (context, { id }) => readFileVersions(await findItem(await readSnapshot(context), id)),
  'review.verdicts': async (context, { limit, only }) => pastVerdicts(await readSnapshot(context), limit, only),
  async 'review.propose'(context, { changes, cwd, ...fields }) {
    const snapshot = await readSnapshot(context);
    const { memory } = snapshot;
    requireWritable(snapshot);
    const rewrites = changes.flatMap((request) => ('content' in request ? resolveTarget(memory, request.file) : []));
    return propose(context, {
      ...fields,
      ...originOfProposal(context.environment, memory.folder, { ...fields, cwd: cwd ?? callerFolder(context) }),
      source: context.host,
      changes: changesFor(memory, changes),
      rewrites: rewrites.length ? rewrites : undefined,
    });
  },
  'review.decide': (context, { id, verdicts, why }) => decide(context, id, verdicts, why),
  async 'review.approve'(context, { ids, to }) {
    if (ids.length > 1) {
      const snapshot = await readSnapshot(context);
      const items = await Promise.all(ids.map((id) => findItem(snapshot, id)));
      const warned = (await warningsForItems(context, snapshot, items, pendingProposals(snapshot))).findIndex(
        (warnings) => warnings.length,
      );
      if (warned >= 0)
        throw new CoppiceError(
          'needs-confirmation',
          `Item ${items[warned]!.id} has a warning, so nothing was approved.`,
          'Decide it on its own.',
        );
    }
    return approveAs(context, ids, to);
  },
  'review.reject': (context, { ids, why }) => reject(context, ids, why),
  'review.policies': async (context) => acceptedFolders(await readSnapshot(context)),
  async 'review.setPolicy'(context, { folder, policy }) {
    const done = await setPolicy(context, folder, policy);
    await applyPolicies(context, await readSnapshot(context));
    return done;
  },
};
