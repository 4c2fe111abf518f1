import { compareText, groupBy, unique } from '#shared/collections';
import type { QueueItem } from '#shared/contract/review';
import { wordingOf } from '#shared/health/pairs/claim';
import type { Item, Part } from '#core/model/pending/item';

/**
 * Equal for two texts that differ only in case, punctuation and articles. Repeats are rejected together, so one other
 * number, name or "never" must set two texts apart, however much else they share.
 */
function gistOf({ kind, after }: Part): string | null {
  return after === null || kind === 'file' ? after : wordingOf(after).replace(/(?<=^| )(?:an?|the|your) /g, '');
}

function describeProposal({ id, changes }: Item) {
  const steps = changes.map((part) => JSON.stringify([part.file, part.before, gistOf(part)]));
  return {
    id,
    key: steps.sort(compareText).join() || id,
    targets: unique(changes.flatMap(({ file, before }) => (before === null ? [] : `${file}\0${before}`))),
  };
}

/** Gives a function that names an item's rivals and repeats. They are looked up by key, not found by comparing all pairs. */
export function relationsAmong(proposals: readonly Item[]): (item: Item) => Pick<QueueItem, 'rivals' | 'repeats'> {
  const described = new Map(proposals.map((item) => [item, describeProposal(item)]));
  const byKey = groupBy(described.values(), ({ key }) => key);
  const byTarget = groupBy(
    [...described.values()].flatMap(({ id, targets }) => targets.map((target) => ({ id, target }))),
    ({ target }) => target,
  );
  return (item) => {
    const own = described.get(item);
    if (!own) return { rivals: [], repeats: [] };
    const alike = byKey.get(own.key)!.filter((other) => other !== own);
    const repeats = new Set(alike.map(({ id }) => id));
    const touching = unique(own.targets.flatMap((target) => byTarget.get(target)!.map(({ id }) => id)));
    return { rivals: touching.filter((id) => id !== own.id && !repeats.has(id)), repeats: [...repeats] };
  };
}
