import { capitalise } from '../capitalise';
import { groupBy } from '../collections';
import { fold } from '../fold';
import { pointersOf } from '../health/pointers';
import { messageOf } from './rank';
import type { Remark } from './remarks';
import { likeness } from './terms';
import type { Topic } from './topics';

const MOST_QUOTES = 12;
/** Typicality compares every remark with every other, so only the latest of a large topic take part. */
const MOST_COMPARED = 200;

const LEAD_IN =
  /^(?:(?:ok(?:ay)?|yes|yeah|hmm+|and|but|also|now|so|then|please|just)\b[,.!:]?\s+|(?:no|again|wait|sorry|remember|question)[,.!:]+\s+|(?:can|could|would) (?:you|we) |(?:we|you) (?:should|need to) |let'?s |i(?:'d like| want) (?:you )?to |i (?:already )?told you,? (?:to )?|from now on,? )+/i;
/** A task runner with the task that checks the code, such as `npm run lint`. */
const CHECK_COMMAND =
  /\b(?:\w+ run|make|just|cargo|go|npm|pnpm|yarn|bun|mix|dotnet|gradlew?|mvn) (?:test|lint|check|typecheck|clippy|verify)\b(?:[:-]\w+)?/g;

/** The most typical first, one of each message, and one of each session before a second of any. */
export function pickQuotes({ remarks }: Topic): Remark[] {
  const latest = remarks.slice(-MOST_COMPARED);
  const scored = latest.map((remark) => ({
    remark,
    score: latest.reduce((sum, { terms }) => sum + likeness(remark.terms, terms), 0) / (remark.isAside ? 2 : 1),
  }));
  const typical = scored.sort((a, b) => b.score - a.score).map(({ remark }) => remark);
  const messages = Array.from(groupBy(typical, messageOf).values(), ([first]) => first!);
  return [...groupBy(messages, ({ session }) => session).values()]
    .flatMap((own) => own.map((remark, round) => ({ remark, round })))
    .sort((a, b) => a.round - b.round)
    .slice(0, MOST_QUOTES)
    .map(({ remark }) => remark);
}

/** "Ok, can you use pnpm?" becomes "Use pnpm." */
function asInstruction(sentence: string): string {
  const bare = sentence.replace(LEAD_IN, '') || sentence;
  const isRequest = /\b(?:can|could|would) (?:you|we) /i.test(sentence.slice(0, -bare.length));
  const text = capitalise(bare.replace(isRequest ? /(?:,? please)?[\s?!.]*$/i : /(?:,? please)?[\s!.:]*$/i, ''));
  return /[\p{sc=Latin}\p{sc=Cyrillic}\d`]$/u.test(text) ? `${text}.` : text;
}

function usualCommand(remarks: readonly Remark[]): string | undefined {
  const named = remarks.flatMap(({ sentence }) => sentence.match(CHECK_COMMAND) ?? []);
  const [usual = []] = [...groupBy(named, (command) => command).values()].sort((a, b) => b.length - a.length);
  return usual.length > 1 ? usual[0] : undefined;
}

export interface Wording {
  readonly text: string;
  /** It names nothing of the person's own, so it would make sense in any project. */
  readonly isGeneral: boolean;
}

/** A rule that the person has stated keeps their words. `quotes` are those of `pickQuotes`. */
export function wordTopic({ theme, remarks, worded }: Topic, quotes: readonly Remark[]): Wording {
  if (worded) return { text: worded.text, isGeneral: pointersOf(worded.text).length === 0 };
  const stated = remarks.findLast(({ force, isAside }) => force === 2 && !isAside);
  // One statement among many other remarks may be about a special case.
  const own = theme && remarks.length > MOST_QUOTES / 2 ? undefined : stated;
  if (own || !theme) {
    const { sentence } = own ?? quotes.find(({ force }) => force > 0) ?? quotes[0]!;
    return { text: asInstruction(sentence), isGeneral: false };
  }
  const command = theme.key === 'run-checks' && usualCommand(remarks);
  return { text: command ? theme.text.replace('the tests', `\`${command}\``) : theme.text, isGeneral: !command };
}

export function skillNameOf({ theme }: Topic, text: string): string {
  return (
    theme?.key ??
    fold(text)
      .match(/[a-z0-9]{3,20}/g)
      ?.slice(0, 3)
      .join('-') ??
    'routine'
  );
}
