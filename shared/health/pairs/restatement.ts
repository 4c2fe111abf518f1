import { THRESHOLDS } from '../thresholds';
import type { Claim } from './claim';
import { wholeOf } from './compare';
import { areParallel, differenceOf } from './difference';
import type { Relation } from './relation';
import type { Placed } from './scope';
import { fieldOf, shareIdentifier } from './subjects';
import { wordsOf } from './words';

const { tellingWord, restatement: needed } = THRESHOLDS;
const PATH = /(?<![\w./-])(?:[\w.-]+\/)*[\w-]+\.[a-z]{1,4}\b(?::[\d-]+)?|(?<![\w./-])(?:[\w.-]+\/){2,}[\w-]*/g;
/** A field or a function, and what it is: "`paid_at`: when…" or "**Payment day (`paid_at`):** when…". */
const DEFINES = /^(?:\*\*)?(?:[\p{L} ]{1,30} \()?`([a-z]\w*(?:_|[a-z][A-Z])\w+)`\)?\**(?::| [—–-])/u;
const bags = new WeakMap<Claim, ReadonlyMap<string, string>>();

/** An entry's telling words as written, by term. A path is one word, its file's name, since one path can have many remarks. */
function bagOf(claim: Claim): ReadonlyMap<string, string> {
  if (bags.has(claim)) return bags.get(claim)!;
  const plain = claim.prose
    .replace(PATH, (path) => path.replace(/^.*\/(?=.)|\.[a-z]+(?::.*)?$/g, '').replace(/\W/g, '_'))
    .replace(/[`*/()]/g, ' ');
  const words = wordsOf(plain).filter(({ weight }) => weight >= tellingWord);
  return bags.set(claim, new Map(words.map(({ term, shown }) => [term, shown]))).get(claim)!;
}

/**
 * Whether one entry says again what another file says, as an index does of its topic file. Notes of this kind are no
 * sentences, so their words are compared and their grammar is not.
 */
export function restatementIn(a: Placed, first: Claim, b: Placed, second: Claim): Relation | null {
  if (a.file === b.file || first.opaque || second.opaque || first.exception || second.exception) return null;
  const defined = DEFINES.exec(a.text)?.[1];
  if (defined && defined === DEFINES.exec(b.text)?.[1] && first.terms.size > 2 && second.terms.size > 2)
    return { kind: 'duplicate', why: `both say what “${defined}” is`, strength: needed.strength / 2 };
  const [short, long] = [bagOf(first), bagOf(second)].sort((one, other) => one.size - other.size);
  const shared = [...short!].filter(([term]) => long!.has(term)).map(([, shown]) => shown);
  if (
    shared.length < Math.max(needed.leastTerms, short!.size * needed.shareOfShorter, long!.size * needed.shareOfLonger)
  )
    return null;
  const field = fieldOf(a);
  const shareName = shareIdentifier(a, b) || (!!field && field === fieldOf(b));
  if (!shareName && shared.length < needed.leastTermsWithNoName) return null;
  const { clashes, flipped, mine, theirs } = differenceOf(wholeOf(first), first, wholeOf(second), second);
  if (clashes.length > 0 || (!shareName && (flipped.length > 0 || areParallel(mine, theirs)))) return null;
  const why = `both speak of “${shared.slice(0, 4).join(', ').slice(0, 80)}”`;
  return { kind: 'duplicate', why, strength: (needed.strength * shared.length) / long!.size };
}
