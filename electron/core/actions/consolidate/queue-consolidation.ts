import { groupBy } from '#shared/collections';
import type { Consolidation, ConsolidationStep } from '#shared/contract/health';
import { diffText } from '#shared/diff/diff';
import type { Context } from '#core/base/context';
import type { Snapshot } from '#core/storage/memory/snapshot';
import { pendingProposals } from '#core/model/pending/proposals';
import { propose } from '#core/actions/review/propose';
import type { Planned } from './consolidate';

const STEP_WORDS: Readonly<Record<ConsolidationStep['action'], string>> = {
  duplicate: 'copies dropped',
  expired: 'expired entries archived',
  folded: 'log lines archived and summed up',
  moved: 'entries moved to an overflow file',
};

/** The reason that a consolidation gives in the queue and the ledger. */
function describePlan({ steps, verified }: Consolidation): string {
  const counts = [...groupBy(steps, ({ action }) => action)]
    .map(([action, some]) => `${STEP_WORDS[action]}: ${some.length}`)
    .join('; ');
  return `${counts[0]!.toUpperCase()}${counts.slice(1)}. The verifier found every entry (${verified.entries + verified.archived}) and every pointer (${verified.pointers}).`;
}

/** Queues a plan and gives its item's id: that of the waiting one if it is there already, or null if the plan is empty. */
export async function queueConsolidation(
  context: Context,
  snapshot: Snapshot,
  { report, versions }: Planned,
): Promise<string | null> {
  const [first, ...others] = report.files;
  if (!first) return null;
  const waiting = pendingProposals(snapshot).find(
    ({ source, files }) =>
      source === 'consolidation' &&
      files.length === versions.length &&
      files.every(({ file, after }) => versions.some((version) => version.file === file && version.after === after)),
  );
  if (waiting) return waiting.id;
  const { id } = await propose(context, {
    changes: versions.flatMap(({ file, before, after }) => diffText(file, before, after)),
    title: `Consolidate ${others.length > 0 ? `${report.files.length} files` : first.file}`,
    why: describePlan(report),
    source: 'consolidation',
  });
  return id;
}
