import type { Claim } from './claim';
import { claimIn } from './surroundings';
import type { Relation } from './relation';
import { relate } from './pairs';
import type { Placed } from './scope';
import { indexSignatures, keepBest, nearestTo, packSignatures, signatureOf } from './signature';

export interface Found<Item> extends Relation {
  readonly item: Item;
}

/** Up to this many texts are all read; of more, only those that hold the first letters of the wanted words. */
const READ_ALL = 300;
const COMPARED = 12;

/** From this many questions on, reading every text once costs less than going through them all for each. */
const WORTH_INDEXING = 100;

/**
 * Answers "which of these repeat or contradict this text?" for a list that has no stored index. The strongest is first.
 * `questions` is about how often it will be asked.
 */
export function lookupIn<Item extends Placed>(
  items: readonly Item[],
  questions = 1,
): (wanted: Placed, claim: Claim) => Found<Item>[] {
  const claims: Claim[] = [];
  const claimAt = (at: number) => (claims[at] ??= claimIn(items[at]!));
  let packed: Int32Array | undefined;
  let indexed: ReturnType<typeof indexSignatures> | undefined;
  let lowered: string[] | undefined;

  function candidatesFor(claim: Claim): number[] {
    if (items.length <= READ_ALL) {
      packed ??= packSignatures(items.map((_, at) => signatureOf(claimAt(at))));
      return nearestTo(signatureOf(claim), [packed], COMPARED).map(({ position }) => position);
    }
    if (questions >= WORTH_INDEXING) {
      indexed ??= indexSignatures(items.map((_, at) => signatureOf(claimAt(at))));
      return indexed(signatureOf(claim), COMPARED);
    }
    lowered ??= items.map(({ text }) => text.slice(0, 700).toLowerCase());
    const words = claim.statements
      .flatMap(({ tokens }) => tokens.map(({ shown }) => shown.toLowerCase().slice(0, 5)))
      .slice(0, 12);
    const best: { at: number; score: number }[] = [];
    lowered.forEach((text, at) => {
      const shared = words.filter((word) => text.includes(word)).length;
      if (shared > 0) keepBest(best, { at, score: shared - text.length / 1000 }, 2 * COMPARED);
    });
    return best.map(({ at }) => at);
  }

  return (wanted, claim) =>
    candidatesFor(claim)
      .flatMap((at) => {
        const relation = relate(wanted, claim, items[at]!, claimAt(at));
        return relation ? [{ ...relation, item: items[at]! }] : [];
      })
      .sort((a, b) => b.strength - a.strength);
}
