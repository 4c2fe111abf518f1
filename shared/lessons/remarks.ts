import { fnv1a } from '../hash';
import type { Session } from '../sessions/session';
import { forceOf, framesOf, tellsNothing } from './cues';
import { plainOf, termsOf } from './terms';
import { themesOf } from './themes';

/** What a sentence asks for, in the forms by which it is compared. */
export interface Gist {
  readonly terms: readonly string[];
  readonly themes: readonly string[];
  readonly frames: readonly string[];
  /** See `forceOf`. */
  readonly force: 0 | 1 | 2;
}

/** One sentence of the person's that may tell an agent how to work. */
export interface Remark extends Gist {
  /** Stays the same for as long as the session is kept. */
  readonly id: string;
  readonly session: string;
  /** Its message's place among the session's steps, from 1. */
  readonly step: number;
  readonly at: string;
  readonly sentence: string;
  /** An exact piece of the message: all of a short one, and else the sentence. */
  readonly quote: string;
  /** It is long or one of many, as in the description of a task, where a word may come up by chance. */
  readonly isAside: boolean;
}

const LONGEST_QUOTE = 400;
const MOST_TERMS = 14;
/** A message that is sent again this soon was interrupted or corrected, and is said once. */
const RESENT_MS = 3 * 60_000;

const SENTENCE_END = /(?<=[.!?])(?<!\b(?:e\.g|i\.e|etc|vs|\d)\.)\s+|(?<=[。！？])|\n+/;
const REVIEW_STYLE = /^(?:\w+ severity|severity: \w+)$|(?:^|[.,] )consider \w+ing\b/im;
const IDENTIFIER = /\b[A-Za-z][a-z]+[A-Z]\w+|\w_\w+|\w\(\)|\blines? \d+/g;
/** "Commit and push" says when the work is good, as "go on" does. As a rule it would take that say from the person. */
const GO_AHEAD = /^(?:commit|push|merg|ship|stage|far|branch|remot|origin)$/;
const PERSONAL = /\b(?:i|we|you|me|my|our|let'?s|please|don'?t|always|never)\b|[?？]|[^\0-\x7f\p{P}\p{S}]/iu;

/** Whether it reads like a reviewer's or a tool's finding, which people paste as plain prose. */
function isReport(text: string): boolean {
  if (REVIEW_STYLE.test(text)) return true;
  return text.length > 160 && (text.match(IDENTIFIER)?.length ?? 0) >= 2 && !PERSONAL.test(text);
}

/** The message up to a finding that the person pasted after a few words of their own. */
function ownPart(message: string): string {
  const [, lead = '', rest = ''] = /^([^\n]{0,200}?:)\s([^]*)/.exec(message) ?? [];
  if (PERSONAL.test(lead) && isReport(rest)) return lead;
  return isReport(message) ? '' : message;
}

export function sentencesOf(text: string): string[] {
  return text
    .split(SENTENCE_END)
    .map((sentence) => sentence.replace(/^\s*(?:[-*]|\d+[.)])\s+/, '').trim())
    .filter((sentence) => sentence !== '' && sentence.length <= LONGEST_QUOTE);
}

export function gistOf(sentence: string): Gist {
  const plain = plainOf(sentence);
  return { terms: termsOf(plain), themes: themesOf(plain), frames: framesOf(plain), force: forceOf(plain) };
}

/** A digest of 64 bits, in letters and digits that can be typed. */
export const idOf = (key: string) =>
  [key, `${key.length} ${key}.`].map((text) => fnv1a(text).toString(16).padStart(8, '0')).join('');

function isCandidate(sentence: string, { terms, themes, frames, force }: Gist): boolean {
  if (sentence.startsWith('>')) return false;
  if (themes.length > 0) return true;
  if (force === 0 && terms.every((term) => GO_AHEAD.test(term))) return false;
  if (force === 0 && frames.length === 0) return terms.length > 1 && !tellsNothing(plainOf(sentence));
  return terms.length > 0;
}

/** The person's sentences that could be part of a lesson, in order. Assent, questions of fact and pasted text are left out. */
export function listRemarks({ id: session, steps }: Pick<Session, 'id' | 'steps'>): Remark[] {
  const lastSaid = new Map<string, number>();
  return steps.flatMap(({ kind, at, text }, index) => {
    if (kind !== 'person') return [];
    const isLong = text.length > LONGEST_QUOTE;
    return sentencesOf(ownPart(text)).flatMap((sentence, place) => {
      const isResent = Date.parse(at) - (lastSaid.get(sentence) ?? -Infinity) < RESENT_MS;
      lastSaid.set(sentence, Date.parse(at));
      const gist = gistOf(sentence);
      if (isResent || !isCandidate(sentence, gist)) return [];
      const [id, quote] = [idOf(`${session} ${at} ${sentence}`), isLong ? sentence : text];
      return {
        id,
        session,
        step: index + 1,
        at,
        sentence,
        quote,
        isAside: (isLong && place > 0) || gist.terms.length > MOST_TERMS,
        ...gist,
      };
    });
  });
}
