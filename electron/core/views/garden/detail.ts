import { groupBy } from '#shared/collections';
import type { EntryDetail, Predecessor, Source } from '#shared/contract/garden';
import { estimateTokens } from '#shared/health/budget/tokens';
import { attachedTo } from '#shared/remembering';
import { readersOf } from '#core/actions/agents/readers';
import { readRoles } from '#core/model/roles/read-roles';
import type { Context } from '#core/base/context';
import { ledgerLinks } from '#core/model/compost/links';
import { marksOf } from '#core/model/compost/marks';
import type { Origin } from '#core/storage/history/origins';
import type { Ledger } from '#core/storage/ledger/ledger';
import { readReason } from '#core/model/pending/proposals';
import type { Snapshot } from '#core/storage/memory/snapshot';
import { agentTitle, factsIn } from './facts';
import { listed, placed } from './listing';
import { openingOf } from './plants';
import { type View, entryIn } from './view';

const earlierIds = attachedTo((ledger: Ledger) => groupBy(ledgerLinks(ledger), ({ to }) => to));

/** Walks back through supersessions, and through the edits and renames between them. */
async function loadChain(context: Context, ledger: Ledger, id: string): Promise<Predecessor[]> {
  const replacedBy = groupBy(await context.call('curate.compost', {}), ({ successor }) => successor);
  const reached = new Set([id]);
  const chain: Predecessor[] = [];
  for (const later of reached) {
    for (const { id: retired, text, why, at } of replacedBy.get(later) ?? []) {
      chain.push({ id: retired, text: openingOf(text), why, at });
      reached.add(retired);
    }
    for (const { from } of earlierIds(ledger).get(later) ?? []) if (from) reached.add(from);
  }
  return chain;
}

function sourceOf({ memory, ledger }: Snapshot, id: string, { commit, author, agent, machine }: Origin): Source {
  const verdict = ledger
    .activeEvents('verdict')
    .findLast(({ verdicts }) => verdicts.some(({ entry, accepted }) => accepted && entry === id));
  const item = verdict?.item;
  return {
    commit,
    author,
    agent: agentTitle(item?.agent ?? agent),
    machine: item?.machine ?? machine ?? undefined,
    proposal:
      verdict && item?.kind === 'proposal'
        ? { why: readReason(memory, verdict) ?? item.title, at: item.at ?? verdict.at, approvedAt: verdict.at }
        : undefined,
  };
}

export async function loadDetail(context: Context, view: View, id: string): Promise<EntryDetail | null> {
  const entry = entryIn(view, id);
  if (!entry) return null;
  const { ledger } = view.snapshot;
  const factsOf = await factsIn(context, view);
  const facts = factsOf(entry);
  const marks = view.asOf ? null : await marksOf(view.snapshot);
  const { agents, loaded } = readersOf(context, view.snapshot, await readRoles(context, view.snapshot))(entry.file);
  return {
    ...listed(entry, facts),
    tokens: estimateTokens(entry.text),
    confirmedAt: marks?.confirmedAt.get(id) ?? null,
    reviewBy: marks?.schedules.get(id)?.reviewBy ?? null,
    expires: marks?.schedules.get(id)?.expires ?? null,
    others: facts.flags
      .flatMap(({ other }) => (other && entryIn(view, other)) || [])
      .map((other) => ({ ...placed(other), updatedAt: factsOf(other).origin.updatedAt })),
    source: sourceOf(view.snapshot, id, facts.origin),
    chain: await loadChain(context, ledger, id),
    loaded,
    readBy: agents,
  };
}
