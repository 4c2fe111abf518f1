import { type Claim, wordingOf } from './pairs/claim';
import type { Relation } from './pairs/relation';

const OPENING = /^(.{12,200}?)(?:[:;,.!] | [—–-] | \()(.{0,40})/;
const NARROWS =
  /^(?:but|except|unless|only|if|when|in|for|on|or|and|not (?:in|for|on|when)|though|although|however)\b/i;

/** A space before a digit stays, since "1 2" is not "12". */
const lettersOf = (wording: string) => wording.replace(/ (?!\d)/g, '');

function opens(short: Claim, long: Claim): boolean {
  if (long.exception || short.terms.size < 2 || !long.wording.startsWith(short.wording)) return false;
  const [, opening, rest] = OPENING.exec(long.prose.replaceAll('**', '')) ?? [];
  return (
    !!opening &&
    !NARROWS.test(rest!) &&
    wordingOf(opening) === short.wording &&
    short.wording.split(' ', 3).length === 3
  );
}

/** Whether one entry is a copy of the other with a compound spelt another way, or with details added after it. */
export function copyIn(first: Claim, second: Claim): Relation | null {
  const [a, b] = [first.wording, second.wording];
  if (a[0] !== b[0]) return null;
  if (Math.abs(a.length - b.length) <= 3 && a.at(-1) === b.at(-1) && lettersOf(a) === lettersOf(b))
    return { kind: 'duplicate', why: 'only the spelling differs', strength: 0.95 };
  return opens(first, second) || opens(second, first)
    ? { kind: 'duplicate', why: 'one opens with the whole of the other', strength: 0.8 }
    : null;
}
