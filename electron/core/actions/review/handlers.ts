import { CoppiceError } from '#shared/errors';
import type { reviewMethods } from '#shared/contract/review';
import type { Handlers } from '#core/base/context';
import { readSnapshot, requireContent, requireWritable } from '#core/storage/memory/snapshot';
import { untilChanged } from '#core/storage/memory/read-cache';
import { pastVerdicts } from './past';
import { findItem } from '#core/model/pending/pending';
import { pendingProposals, resolveTarget } from '#core/model/pending/proposals';
import { originOfProposal } from '#core/model/projects/resolve';
import { callerFolder } from '#core/model/records/open';

// A verdict needs none of the code that warns, and a proposal none of the code that commits.
const deciding = () => import('./decide');
const policies = () => import('./policies');
const queue = () => import('./queue');

export const handlers: Handlers<typeof reviewMethods> = {
  async 'review.queue'(context) {
    const snapshot = await readSnapshot(context);
    requireContent(snapshot);
    const { loadQueue } = await queue();
    return untilChanged(context, `queue ${snapshot.head}`, () => loadQueue(context, snapshot));
  },
  'review.source': async (context, { id }) =>
    (await queue()).readFileVersions(await findItem(await readSnapshot(context), id)),
  'review.verdicts': async (context, { limit, only }) => pastVerdicts(await readSnapshot(context), limit, only),
  async 'review.propose'(context, { changes, cwd, ...fields }) {
    const snapshot = await readSnapshot(context);
    const { memory } = snapshot;
    requireWritable(snapshot);
    const rewrites = changes.flatMap((request) => ('content' in request ? resolveTarget(memory, request.file) : []));
    const [{ propose }, { changesFor }] = await Promise.all([import('./propose'), import('./requests')]);
    return propose(context, {
      ...fields,
      ...originOfProposal(context.environment, memory.folder, { ...fields, cwd: cwd ?? callerFolder(context) }),
      source: context.host,
      changes: changesFor(memory, changes),
      rewrites: rewrites.length ? rewrites : undefined,
    });
  },
  'review.decide': async (context, { id, verdicts, why }) => (await deciding()).decide(context, id, verdicts, why),
  async 'review.approve'(context, { ids, to }) {
    if (ids.length > 1) {
      const snapshot = await readSnapshot(context);
      const items = await Promise.all(ids.map((id) => findItem(snapshot, id)));
      const { warningsForItems } = await queue();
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
    return (await deciding()).approveAs(context, ids, to);
  },
  'review.reject': async (context, { ids, why }) => (await deciding()).reject(context, ids, why),
  'review.policies': async (context) => (await policies()).acceptedFolders(await readSnapshot(context)),
  async 'review.setPolicy'(context, { folder, policy }) {
    const { applyPolicies, setPolicy } = await policies();
    const done = await setPolicy(context, folder, policy);
    await applyPolicies(context, await readSnapshot(context));
    return done;
  },
};
