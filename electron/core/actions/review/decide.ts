import { unique } from '#shared/collections';
import { CoppiceError } from '#shared/errors';
import type { Done } from '#shared/contract/memory';
import type { ChangeVerdict } from '#shared/contract/review';
import { maskSecretShapes } from '#shared/safety/secret-shapes';
import { hasConflictMarkers } from '#shared/markdown/conflict-markers';
import type { Context } from '#core/base/context';
import { uniqueName } from '#core/storage/ledger/append';
import { type Draft, textIn } from '#core/storage/memory/draft';
import { refuseSecrets } from '#core/storage/memory/refuse-secrets';
import { writeMemory } from '#core/storage/memory/write';
import { hasPrivateReason, type Item } from '#core/model/pending/item';
import { findItem } from '#core/model/pending/pending';
import { rescope } from './rescope';
import { recordVerdict } from './record-verdict';
import { applyVerdicts, type Verdicts } from './apply-verdicts';

async function checkVerdicts(item: Item, given: readonly ChangeVerdict[]): Promise<Verdicts> {
  const verdicts = new Map(item.changes.map(({ n }): [number, ChangeVerdict] => [n, { n, accept: false }]));
  for (const verdict of given) {
    const part = item.changes[verdict.n - 1];
    if (!part)
      throw new CoppiceError('usage', `There is no change ${verdict.n}: this item has ${item.changes.length}.`);
    if (verdict.text !== undefined && (!part.change || part.kind === 'layout'))
      throw new CoppiceError('usage', `Change ${verdict.n} has no text to edit.`);
    verdicts.set(verdict.n, verdict.accept ? verdict : { n: verdict.n, accept: false, why: verdict.why });
  }
  // A commit's text is in git already, and accepting it only says that it was seen.
  const incoming = item.changes
    .filter(({ n }) => verdicts.get(n)!.accept)
    .map(({ n, after, moved }) => verdicts.get(n)!.text ?? (item.kind === 'commit' || moved ? null : after));
  await refuseSecrets('The accepted text', ...incoming);
  return verdicts;
}

function refuseMarkers({ files }: Draft): void {
  for (const [file, { first, now }] of files)
    if (hasConflictMarkers(textIn(now.committed)) && !hasConflictMarkers(textIn(first.committed)))
      throw new CoppiceError(
        'conflict',
        `That would commit conflict markers in ${file}, so nothing was done.`,
        'Edit them out, or reject the change.',
      );
}

function summaryOf(item: Item, verdicts: Verdicts): string {
  const accepted = [...verdicts.values()].filter(({ accept }) => accept).length;
  const verb =
    accepted === 0 ? 'Reject' : accepted === verdicts.size ? 'Approve' : `Approve ${accepted} of ${verdicts.size}`;
  if (item.staysLocal || (item.local && accepted < verdicts.size)) return `${verb}: a proposal`;
  return `${verb}: ${hasPrivateReason(item) ? `a proposal for ${item.changes[0]?.file}` : maskSecretShapes(item.title)}`;
}

function giveVerdicts(
  context: Context,
  ids: readonly string[],
  choose: (item: Item) => readonly ChangeVerdict[],
  why?: string,
): Promise<Done> {
  return writeMemory(context, async (draft) => {
    const found = await Promise.all(ids.map((id) => findItem(draft.snapshot, id)));
    // Edits go first: a verdict on one holds only for the bytes that were shown, and a proposal could change them.
    const items = [...new Map(found.map((item) => [item.id, item])).values()].sort(
      (left, right) => rank(left) - rank(right),
    );
    const batch = items.length > 1 ? uniqueName(context.environment.now()) : undefined;
    const summaries: string[] = [];
    for (const item of items) {
      const verdicts = await checkVerdicts(item, choose(item));
      const { rest, recorded } = await rescope(draft, item, verdicts);
      summaries.push(summaryOf(recorded, verdicts));
      await applyVerdicts(draft, rest, verdicts);
      refuseMarkers(draft);
      await recordVerdict(draft, recorded, verdicts, { summary: summaries.at(-1)!, why, batch });
    }
    const agents = unique(items.map(({ claims }) => claims.agent));
    return {
      summary: batch ? `${summaries[0]!.split(':')[0]} ${items.length} items` : summaries[0]!,
      agent: agents.length === 1 ? agents[0] : undefined,
    };
  });
}

const rank = ({ kind, at }: Item) =>
  kind === 'edit' ? -Number.MAX_SAFE_INTEGER : kind === 'commit' ? -Date.parse(at) : 0;

function requireWhole(item: Item): void {
  if (item.broken) throw new CoppiceError('unreadable-file', item.broken, 'Reject it to take it off the queue.');
}

export function decide(context: Context, id: string, verdicts: readonly ChangeVerdict[], why?: string): Promise<Done> {
  return giveVerdicts(
    context,
    [id],
    (item) => {
      if (verdicts.some(({ accept }) => accept)) requireWhole(item);
      return verdicts;
    },
    why,
  );
}

/** Accepts whole items without looking at their warnings. The ledger records `context.via`. */
export function approveAs(context: Context, ids: readonly string[], to?: string): Promise<Done> {
  return giveVerdicts(context, ids, (item) => {
    requireWhole(item);
    return item.changes.map(({ n }) => ({ n, accept: true, to }));
  });
}

export function reject(context: Context, ids: readonly string[], why?: string): Promise<Done> {
  return giveVerdicts(context, ids, () => [], why);
}
