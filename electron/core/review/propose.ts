import path from 'node:path';
import { CoppiceError } from '#shared/contract/errors';
import type { Proposed } from '#shared/contract/review';
import type { Change } from '#shared/diff/change';
import { type Proposal, PROPOSALS } from '#shared/format/proposal';
import type { Context } from '../context';
import { createExclusively } from '../disk';
import { locateFile } from '../git/working-files';
import { uniqueName } from '../ledger/append';
import { machineOf } from '../machine';
import { beginReview } from '../memory/begin';
import { refuseSecrets } from '../memory/refuse-secrets';
import { readSnapshot, requireContent, requireWritable } from '../memory/snapshot';
import { applyPolicies } from './policies';
import { localProposals, pendingProposals, proposalItem, targetOf } from './proposals';
import { examine } from './queue';

export interface NewProposal extends Pick<Proposal, 'why' | 'title' | 'agent' | 'project' | 'source'> {
  readonly changes: readonly Change[];
  readonly rewrites?: readonly string[];
  /** Keeps it on this machine, outside the repository, until it is approved. */
  readonly local?: boolean;
}

/** Queues a proposal. It is one new file, so it needs no lock and no commit. */
export async function propose(context: Context, { local = false, ...fields }: NewProposal): Promise<Proposed> {
  const { environment } = context;
  const snapshot = await readSnapshot(context);
  const { memory } = snapshot;
  requireContent(snapshot);
  requireWritable(snapshot);
  if (!fields.changes.length)
    throw new CoppiceError('no-change', 'That would change nothing, so no proposal was made.');
  for (const { file } of fields.changes) targetOf(memory, file);
  await refuseSecrets(
    'The proposal',
    fields.why,
    fields.title,
    fields.agent,
    fields.project,
    ...fields.changes.map(({ after }) => after),
  );
  // A proposal to take a secret out has to quote it, so it stays on this machine, as does one that quotes an uncommitted edit.
  const quotesPrivate =
    fields.changes.some(
      ({ file, kind, before }) =>
        (before !== null || kind === 'layout') && snapshot.files.get(file)?.id !== snapshot.committed.get(file)?.id,
    ) ||
    (await refuseSecrets('', ...fields.changes.flatMap(({ before, source }) => [before, source])).then(
      () => false,
      () => true,
    ));

  const at = environment.now();
  const name = `${uniqueName(at)}.json`;
  const text = `${JSON.stringify({ at: at.toISOString(), machine: machineOf(environment), ...fields }, null, 2)}\n`;
  const item = proposalItem(
    memory,
    name,
    local || quotesPrivate,
    () => text,
    () => at,
  );
  if (item.broken) throw new CoppiceError('usage', item.broken);
  const [warnings = []] = await examine(context, snapshot, [item], pendingProposals(snapshot));

  await beginReview(context, snapshot);
  createExclusively(
    item.local ? path.join(localProposals(memory), name) : locateFile(memory.folder, `${PROPOSALS}/${name}`),
    text,
  );
  await applyPolicies(context, snapshot);
  return { id: item.id, warnings };
}
