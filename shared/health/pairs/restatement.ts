import { unique } from '../../collections';
import { attachedTo } from '../../remembering';
import { THRESHOLDS } from '../thresholds';
import type { Claim } from './claim';
import { wholeOf } from './compare';
import { areParallel, differenceOf } from './difference';
import { lexicon } from './lexicon/lexicon';
import type { Relation } from './relation';
import type { Placed } from './scope';
import { fieldOf, shareIdentifier } from './subjects';
import { type Word, wordsOf } from './words';

const { tellingWord, restatement: needed } = THRESHOLDS;
const PATH = /(?<![\w./-])(?:[\w.-]+\/)*[\w-]+\.[a-z]{1,4}\b(?::[\d-]+)?|(?<![\w./-])(?:[\w.-]+\/){2,}[\w-]*/g;
/** A field or a function, and what it is: "`paid_at`: when…" or "**Payment day (`paid_at`):** when…". */
const DEFINES = /^(?:\*\*)?(?:[\p{L} ]{1,30} \()?`([a-z]\w*(?:_|[a-z][A-Z])\w+)`\)?\**(?::| [—–-])/u;

const nameOf = (path: string) => path.replace(/^.*\/(?=.)|\.[a-z]+(?::.*)?$/g, '').replace(/\W/g, '_');

/** A path is one word, its file's name, since one path can have many remarks. */
function tellingWordsOf({ prose }: Claim): Word[] {
  const plain = /\.[a-z]|\//.test(prose) ? prose.replace(PATH, nameOf) : prose;
  return wordsOf(plain.replace(/[`*/()]/g, ' ')).filter(({ weight }) => weight >= tellingWord);
}

/** Without code or a path, an entry has the words that its claim already holds. */
const READ_OTHERWISE = /[`/]|\.[a-z]/;

/** The terms of an entry's telling words, each once. */
const bagOf = attachedTo((claim: Claim): readonly string[] => {
  const { slight } = lexicon();
  return READ_OTHERWISE.test(claim.prose)
    ? unique(tellingWordsOf(claim).map(({ term }) => term))
    : [...claim.terms.keys()].filter((term) => !slight.has(term));
});

/**
 * Whether one entry says again what another file says, as an index does of its topic file. Notes of this kind are no
 * sentences, so their words are compared and their grammar is not.
 */
export function restatementIn(a: Placed, first: Claim, b: Placed, second: Claim): Relation | null {
  if (a.file === b.file || first.opaque || second.opaque || first.exception || second.exception) return null;
  const defined = DEFINES.exec(a.text)?.[1];
  if (defined && defined === DEFINES.exec(b.text)?.[1] && first.terms.size > 2 && second.terms.size > 2)
    return { kind: 'duplicate', why: `both say what “${defined}” is`, strength: needed.strength / 2 };
  const shorter = bagOf(second).length < bagOf(first).length ? second : first;
  const short = bagOf(shorter);
  const long = bagOf(shorter === first ? second : first);
  const least = Math.max(needed.leastTerms, short.length * needed.shareOfShorter, long.length * needed.shareOfLonger);
  const shared = short.filter((term) => long.includes(term));
  if (shared.length < least) return null;
  const field = fieldOf(a);
  const shareName = shareIdentifier(a, b) || (!!field && field === fieldOf(b));
  if (!shareName && shared.length < needed.leastTermsWithNoName) return null;
  const { clashes, flipped, mine, theirs } = differenceOf(wholeOf(first), first, wholeOf(second), second);
  if (clashes.length > 0 || (!shareName && (flipped.length > 0 || areParallel(mine, theirs)))) return null;
  const shown = new Map(tellingWordsOf(shorter).map((word) => [word.term, word.shown]));
  const words = [...shown].flatMap(([term, word]) => (shared.includes(term) ? word : []));
  const why = `both speak of “${words.slice(0, 4).join(', ').slice(0, 80)}”`;
  return { kind: 'duplicate', why, strength: (needed.strength * shared.length) / long.length };
}
