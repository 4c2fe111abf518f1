import { candidatesOf } from './candidates';
import type { Claim } from './claim';
import { restatementIn } from './restatement';
import { haveOtherSubjects } from './subjects';
import { claimIn } from './surroundings';
import { compareClaims } from './compare';
import type { Relation } from './relation';
import { mayDiffer, type Placed, shareReaders, shareScope } from './scope';
import { findSecretShapes } from '../../safety/secret-shapes';
import { signatureOf } from './signature';

export interface Pair extends Relation {
  /** Positions in the list that was searched. */
  readonly a: number;
  readonly b: number;
}

/** A lead-in such as "For example:", or an empty field of a template, says nothing that could be repeated. */
function saysSomething({ text }: Placed, { terms }: Claim): boolean {
  return terms.size > 0 && !(text.length < 200 && /[:：]\**(?:\s*[_*]\([^)]*\)[_*])?\s*$/.test(text));
}

/** How two entries stand to each other, given where each is. */
export function relate(a: Placed, first: Claim, b: Placed, second: Claim): Relation | null {
  if (!shareReaders(a.file, b.file)) return null;
  const relation = compareClaims(first, second) ?? restatementIn(a, first, b, second);
  if (!relation || !saysSomething(a, first) || !saysSomething(b, second) || !shareScope(a, b)) return null;
  if (haveOtherSubjects(a, first, b, second, relation)) return null;
  // "None" or "Done" under two headings answers two questions.
  if (
    relation.strength === 1 &&
    first.terms.size < 2 &&
    !first.wording.includes(' ') &&
    a.headings.at(-1) !== b.headings.at(-1)
  )
    return null;
  if (relation.strength < 1 && mayDiffer(a, b) && (relation.kind === 'contradiction' || a.file === b.file)) return null;
  // The reason quotes single words, which away from their sentence would not be known for a secret.
  const isPrivate = /[\d!@#$%^&]/.test(relation.why) && findSecretShapes(`${a.text}\n${b.text}`).length > 0;
  return isPrivate ? { ...relation, why: 'one holds a secret, so neither is quoted' } : relation;
}

/** Yields each entry's pairs with those before it, so that a caller can pause between entries. */
export function* pairsByEntry(entries: readonly Placed[], claims: readonly Claim[]): Generator<Pair[]> {
  let b = 0;
  for (const candidates of candidatesOf(claims.map(signatureOf))) {
    const pairs: Pair[] = [];
    for (const a of candidates) {
      const relation = relate(entries[a]!, claims[a]!, entries[b]!, claims[b]!);
      if (relation) pairs.push(Object.assign({ a, b }, relation));
    }
    yield pairs;
    b++;
  }
}

/** Finds the duplicates and contradictions among entries, in time that grows with their number and not its square. */
export function findPairs(entries: readonly Placed[]): Pair[] {
  return [...pairsByEntry(entries, entries.map(claimIn))].flat();
}
