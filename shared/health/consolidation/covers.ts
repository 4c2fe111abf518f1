import { claimOf, wordingOf } from '../pairs/claim';
import { holdsPointer, pointersOf } from '../pointers';

/** Words by which a longer text narrows or takes back what it repeats. */
const QUALIFIES = /^\W*(?:unless|except|only|if|when|but|until|for|in|on|not)\b/;

/**
 * Whether nothing is lost by keeping one text and dropping another: they are worded alike, or the kept one
 * opens with the other and goes on. A likeness in meaning is a guess, and proves nothing.
 */
export function covers(kept: string, dropped: string): boolean {
  const [long, short] = [wordingOf(kept), wordingOf(dropped)];
  if (long !== short) {
    const rest = long.slice(short.length);
    if (!long.startsWith(short) || !rest.startsWith(' ') || QUALIFIES.test(rest)) return false;
    // The shorter text must be whole clauses of the longer: "Use tabs" is not in "Use tabs sparingly".
    const [own, other] = [claimOf(dropped).statements, claimOf(kept).statements];
    if (own.length === 0 || own.some(({ tokens }, at) => tokens.length !== other[at]?.tokens.length)) return false;
  }
  return pointersOf(dropped).every((pointer) => holdsPointer(kept, pointer));
}
