import { groupBy } from '#shared/collections';
import { applyChanges } from '#shared/diff/apply';
import { diffText } from '#shared/diff/diff';
import { reopening } from '#shared/diff/place';
import type { BlockStep, LedgerEvent } from '#shared/format/event';
import type { ObjectStore } from '#core/storage/git/objects';
import { itemAt, MODE, type TreeItem } from '#core/storage/git/trees';
import { ledgerOf } from '#core/storage/ledger/ledger';
import { stepOf } from '#core/storage/memory/steps';
import { type Differences, textOf } from './versions';

const keyOf = ({ file, before, after }: BlockStep) => `${file}\0${before}\0${after}`;

function approvedIn(events: readonly LedgerEvent[]): Map<string, BlockStep> {
  return new Map(
    ledgerOf(events)
      .activeEvents('verdict')
      .filter(({ item }) => item.kind === 'proposal')
      .flatMap(({ subjects, verdicts }) =>
        verdicts.filter(({ accepted }) => accepted).map((step) => [`${subjects}\0${keyOf(step)}`, step] as const),
      ),
  );
}

/**
 * What both sides approved from one proposal is common history, though no common commit holds it. This gives the
 * edits that put it into the base, so that a later edit or prune on one side is not undone by the other's approval.
 */
export async function sharedApprovals(
  objects: ObjectStore,
  base: string | null,
  sides: readonly Differences[],
  [mine, theirs]: readonly [readonly LedgerEvent[], readonly LedgerEvent[]],
) {
  const edits = new Map<string, TreeItem>();
  const here = approvedIn(mine);
  const shared = [...approvedIn(theirs)].flatMap(([key, step]) => (here.has(key) ? [step] : []));
  for (const [file, steps] of groupBy(shared, (step) => step.file)) {
    const waiting = new Set(steps.map(keyOf));
    const item = await itemAt(objects, base, file);
    const original = await textOf(objects, item);
    let text = original;
    for (const side of sides) {
      const sideText = await textOf(objects, side.get(file)?.after ?? null);
      if (sideText === null) continue;
      const changes = diffText(file, original, sideText).filter((change) => waiting.delete(keyOf(stepOf(change))));
      if (changes.length > 0) text = applyChanges(file, text, changes.map(reopening)).text;
    }
    if (text !== null && text !== original)
      edits.set(file, { mode: item?.mode ?? MODE.file, id: await objects.write('blob', Buffer.from(text)) });
  }
  return edits;
}
