import { compareText, groupBy, unique } from '#shared/collections';
import type { QueueItem } from '#shared/contract/review';
import { claimOf, wordingOf } from '#shared/health/pairs/claim';
import { compareClaims } from '#shared/health/pairs/compare';
import type { Item, Part } from '#core/model/pending/item';

/** Reading each change of a large import for its meaning would hold up the queue for no gain. */
const MOST_READ = 20;

/**
 * Equal for two texts that differ only in their small words. Repeats are rejected together, so one other number, name
 * or "never" must set two texts apart, however much else they share.
 */
function readGist({ kind, after }: Part) {
  if (after === null || kind === 'file') return { gist: after };
  const claim = claimOf(after);
  const isReadWhole = !claim.opaque && wordingOf(claim.prose) === claim.wording;
  return isReadWhole ? { gist: [...claim.terms], claim } : { gist: claim.wording };
}

function describeProposal({ id, changes }: Item) {
  const steps = changes
    .map((part) => {
      const { gist, claim } = changes.length <= MOST_READ ? readGist(part) : { gist: part.after, claim: undefined };
      return { key: JSON.stringify([part.file, part.before, gist]), claim };
    })
    .sort((a, b) => compareText(a.key, b.key));
  return {
    id,
    key: steps.map(({ key }) => key).join() || id,
    claims: steps.map(({ claim }) => claim),
    targets: unique(changes.flatMap(({ file, before }) => (before === null ? [] : `${file}\0${before}`))),
  };
}

type Described = ReturnType<typeof describeProposal>;

const agree = (one: Described, other: Described) =>
  one.claims.every((claim, at) => !claim || compareClaims(claim, other.claims[at]!)?.kind === 'duplicate');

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
    const alike = byKey.get(own.key)!.filter((other) => other !== own && agree(own, other));
    const repeats = new Set(alike.map(({ id }) => id));
    const touching = unique(own.targets.flatMap((target) => byTarget.get(target)!.map(({ id }) => id)));
    return { rivals: touching.filter((id) => id !== own.id && !repeats.has(id)), repeats: [...repeats] };
  };
}
