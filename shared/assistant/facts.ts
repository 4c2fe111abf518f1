import { unique } from '../collections';
import { fold } from '../fold';
import { PROHIBITION } from '../health/consolidation/essentials';
import { lexicon } from '../health/pairs/lexicon/lexicon';
import { stem } from '../health/pairs/lexicon/stem';
import { holdsPointer, pointersOf } from '../health/pointers';
import { shown } from './question';

/** Chinese, Japanese and Thai put no space between words, so each of their characters counts as one. */
const WORD =
  /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}]|(?:(?![\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}])[\p{L}\p{M}\p{N}])+/gu;
const NUMBER =
  /\d+(?:[.,:]\d+)*|\b(?:two|three|four|five|six|seven|eight|nine|ten|twelve|twice|half|hundred|thousand)\b/gi;
/** A number with the unit that is joined to it or is a unit of time or size. */
const AMOUNT =
  /\d+(?:[.,]\d+)* ?(?:%|(?:[kmgt]i?b|ms|(?:second|minute|hour|day|week|month|year)(?=s?\b))(?=s?\b))|[$€£¥]\d+/gi;
/** Short ones such as `src/lib` are no sure pointers, but a rewrite must not risk them. */
const PATH = /(?<![\w./-])(?!and\/or\b)[\w.-]{1,100}\/(?:[\w./-]{0,200}[\w/])?/g;
const OPTION = /(?<=^|[\s(])--?[a-z][\w-]*/gi;
/** A capital says nothing at the start of a sentence, unless the word acts as a person does: "Anna prefers". */
const NAME =
  /(?<=[\p{L}\p{N},;)`][*_]* [*_("“]*)\p{Lu}[\p{L}\p{N}]+|(?<![\p{L}\p{N}])(?:\p{Lu}[\p{L}\p{N}]*\p{Lu}[\p{L}\p{N}]*|\p{Lu}\p{Ll}+(?='s | (?:is|has|prefers|likes|wants|owns|works|reviews|lives|said|says|asked)\b))/gu;
const EMPHASIS =
  /^(?:always|never|not|must|important|critical|note|only|all|do|don|no|any|every|before|after|and|or)$/i;
const NEGATION = /\b(?:not|no|none|nothing|neither|nor|without|cannot|\p{L}+n't)\b/giu;
const CONDITION = /\b(?:unless|except|until|only)\b/gi;
/** So many of the words that follow a ban say what it bans. */
const OBJECT_WORDS = 3;
/** The share of an old entry's words that must be left, and the share of a rewrite's that may be new. */
const [LEAST_KEPT, MOST_NEW] = [0.3, 0.3];

const plain = (text: string) => text.normalize().replaceAll('’', "'");
const wordsIn = (text: string) => fold(text).match(WORD) ?? [];
const matches = (pattern: RegExp) => (text: string) => text.match(pattern) ?? [];

function tellingWords(text: string): string[] {
  return wordsIn(text.replace(/n't\b|'s\b/g, ''))
    .filter((word) => !lexicon().empty.has(word))
    .map(stem);
}

const namesIn = (text: string) =>
  matches(NAME)(text).filter((name) => !EMPHASIS.test(name) && !lexicon().empty.has(name.toLowerCase()));
const isTool = (word: string) =>
  lexicon()
    .groups.get(word)
    ?.some(({ kind }) => kind === 'rival');

interface Fact {
  readonly name: string;
  readonly find: (text: string) => readonly string[];
  readonly isIn: (text: string, fact: string) => boolean;
  /** Whether the headings above can say it in an entry's place. */
  readonly mayStandAbove?: true;
}

const foundBy = (find: Fact['find']): Pick<Fact, 'find' | 'isIn'> => {
  const keyOf = (fact: string) => fact.toLowerCase().replace(' ', '');
  return { find, isIn: (text, fact) => find(text).some((own) => keyOf(own) === keyOf(fact)) };
};
const holdsWord = (text: string, word: string) =>
  wordsIn(text)
    .map(stem)
    .includes(stem(fold(word)));

const LITERALS: readonly Fact[] = [
  { name: 'pointer', find: pointersOf, isIn: holdsPointer },
  { name: 'option', find: matches(OPTION), isIn: holdsPointer },
  { name: 'number', ...foundBy(matches(NUMBER)) },
];

const FACTS: readonly Fact[] = [
  ...LITERALS,
  { name: 'path', find: matches(PATH), isIn: holdsPointer },
  { name: 'amount', ...foundBy(matches(AMOUNT)) },
  {
    name: 'name',
    find: (text) => [...namesIn(text), ...wordsIn(text).filter(isTool)],
    isIn: holdsWord,
    mayStandAbove: true,
  },
  { name: 'condition', ...foundBy(matches(CONDITION)) },
];

interface Ban {
  readonly clause: string;
  /** The words that say what is banned or denied. */
  readonly object: readonly string[];
  /** All the words that the negation could reach. */
  readonly reach: readonly string[];
}

const CUES = new RegExp(`${PROHIBITION.source}|${NEGATION.source}`, 'giu');

function bansIn(text: string): Ban[] {
  return text.split(/(?<=[.!?;])\s+|[。！？；\n]| [—–-] |,? but /).flatMap((clause) =>
    Array.from(clause.matchAll(CUES), ({ index, 0: cue }) => {
      const rest = clause.slice(index + cue.length).replace(CUES, ' ');
      const after = tellingWords(rest.split(/[,:(，]/, 1)[0]!);
      // A ban may follow its object, as in "Force-pushing is not allowed" and in Japanese.
      const before = tellingWords(clause.slice(0, index).replace(CUES, ' '));
      return after.length > 0
        ? { clause, object: after.slice(0, OBJECT_WORDS), reach: tellingWords(rest) }
        : { clause, object: before.slice(-OBJECT_WORDS), reach: [...before, ...tellingWords(rest)] };
    }),
  );
}

function unmatchedBan(text: string, other: string): string | undefined {
  const others = bansIn(other);
  const isMatched = ({ object }: Ban) => others.some(({ reach }) => object.every((word) => reach.includes(word)));
  return bansIn(text).find((ban) => !isMatched(ban))?.clause;
}

function shareIn(text: string, other: string): number {
  const [words, others] = [unique(tellingWords(text)), new Set(tellingWords(other))];
  return words.length === 0 ? 1 : words.filter((word) => others.has(word)).length / words.length;
}

/** Why a free wording says more than its source, as a sentence, or null: it has a pointer or a number of its own. */
export function whyInvented(source: string, text: string): string | null {
  for (const { name, find, isIn } of LITERALS) {
    const added = find(text).find((fact) => !isIn(fold(source), fold(fact)));
    if (added) return `It adds the ${name} “${shown(added)}”.`;
  }
  return null;
}

/**
 * Why some entries cannot be replaced by others, as a sentence, or null. It compares words and knows no meanings, so it
 * refuses some faithful rewrites, and the person still has to read those that it passes.
 */
export function whyUnfaithful(
  from: readonly string[],
  into: readonly string[],
  above: readonly string[],
): string | null {
  const [before, after, headings] = [from, into, above].map((texts) => plain(texts.join('\n'))) as [
    string,
    string,
    string,
  ];
  for (const { name, find, isIn, mayStandAbove } of FACTS) {
    const missing = (text: string, other: string) =>
      find(text).find((fact) => !isIn(other, fact) && !(mayStandAbove && isIn(headings, fact)));
    const [lost, added] = [missing(before, after), missing(after, before)];
    if (lost) return `It drops the ${name} “${shown(lost)}”.`;
    if (added) return `It adds the ${name} “${shown(added)}”.`;
  }
  const [lifted, imposed] = [unmatchedBan(before, after), unmatchedBan(after, before)];
  if (lifted) return `It drops or changes the prohibition “${shown(lifted)}”.`;
  if (imposed) return `It adds the prohibition “${shown(imposed)}”.`;
  const vanished = from.find((text) => shareIn(plain(text), `${after}\n${headings}`) < LEAST_KEPT);
  if (vanished) return `Too little is left of “${shown(vanished)}”.`;
  const isInvented = into.some((text) => shareIn(plain(text), `${before}\n${headings}`) < 1 - MOST_NEW);
  return isInvented ? 'Too many of its words are new.' : null;
}
