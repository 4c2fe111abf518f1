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
/** An entry's telling words: their terms, each once, and how each is written. */
interface Bag {
  readonly terms: readonly string[];
  readonly shown: readonly string[];
}

const bags = new WeakMap<Claim, Bag>();

/** A path is one word, its file's name, since one path can have many remarks. */
function bagOf(claim: Claim): Bag {
  if (bags.has(claim)) return bags.get(claim)!;
  const nameOf = (path: string) => path.replace(/^.*\/(?=.)|\.[a-z]+(?::.*)?$/g, '').replace(/\W/g, '_');
  const plain = /\.[a-z]|\//.test(claim.prose) ? claim.prose.replace(PATH, nameOf) : claim.prose;
  const words = new Map<string, string>();
  for (const { term, shown, weight } of wordsOf(plain.replace(/[`*/()]/g, ' ')))
    if (weight >= tellingWord) words.set(term, shown);
  return bags.set(claim, { terms: [...words.keys()], shown: [...words.values()] }).get(claim)!;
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
  const [own, other] = [bagOf(first), bagOf(second)];
  const [short, long] = other.terms.length < own.terms.length ? [other, own] : [own, other];
  const shared = short.shown.filter((_, at) => long.terms.includes(short.terms[at]!));
  const least = Math.max(
    needed.leastTerms,
    short.terms.length * needed.shareOfShorter,
    long.terms.length * needed.shareOfLonger,
  );
  if (shared.length < least) return null;
  const field = fieldOf(a);
  const shareName = shareIdentifier(a, b) || (!!field && field === fieldOf(b));
  if (!shareName && shared.length < needed.leastTermsWithNoName) return null;
  const { clashes, flipped, mine, theirs } = differenceOf(wholeOf(first), first, wholeOf(second), second);
  if (clashes.length > 0 || (!shareName && (flipped.length > 0 || areParallel(mine, theirs)))) return null;
  const why = `both speak of “${shared.slice(0, 4).join(', ').slice(0, 80)}”`;
  return { kind: 'duplicate', why, strength: (needed.strength * shared.length) / long.terms.length };
}
