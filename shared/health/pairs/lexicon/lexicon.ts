import { stemmer } from 'stemmer';
import { DROPPED, EMPTY, MEASURES, SLIGHT, TIES, UNDOING } from './grammar';
import { OPPOSITES, SETTINGS } from './opposites';
import { RIVALS } from './rivals';
import { SYNONYMS } from './synonyms';

/** A set of terms of which a rule picks one. */
export interface Group {
  readonly kind: 'rival' | 'setting' | 'opposite';
  /** Terms that name what the members are for. */
  readonly job: ReadonlySet<string>;
}

export interface Lexicon {
  /** From stems, joined by spaces, to the term that stands for them. */
  readonly terms: ReadonlyMap<string, string>;
  /** Every start of a phrase, short of the whole, as stems. */
  readonly openers: ReadonlySet<string>;
  readonly groups: ReadonlyMap<string, readonly Group[]>;
  readonly empty: ReadonlySet<string>;
  readonly slight: ReadonlySet<string>;
  readonly ties: ReadonlySet<string>;
  readonly dropped: ReadonlySet<string>;
  readonly measures: ReadonlySet<string>;
  readonly undoing: ReadonlySet<string>;
}

/** The stemmer would make "executive" one with "execute", "evening" with "even" and "optional" with "option". */
const UNSTEMMED =
  /^(?:(.{4,}(?:ive|ral)|evening|production|optional|required|marketing|windows|conversational|staging|original|settings|liveness|anonymous|university|organic|physics|computer|customer|criticism|generic|indices|responsibility|subscript|electronic|excellent|expression|exception|publication|repeatable|residency|locale)s?|(accessib|localiz)\w+)$/;

const MAY_BE_BRITISH = /[iy]s[eia]|our|res?$|ence|ogue/;

const stems = new Map<string, string>();

/** One form for a word's endings and for its British and American spellings. */
export function stem(word: string): string {
  let found = stems.get(word);
  if (found === undefined) {
    const american = !MAY_BE_BRITISH.test(word)
      ? word
      : word
          .replace(/(?<=[a-z]{3}[iy])s(?=(?:e|es|ed|ing|ation|ations)$)/, 'z')
          .replace(/(?<=[a-z]{3})our(?=s?$|ed$|ite)/, 'or')
          .replace(/(?<=met|cent|theat|lit|fib)re(?=s?$)/, 'er')
          .replace(/(?<=licen|defen|offen)c(?=e)/, 's')
          .replace(/(?<=catal|dial|anal)ogue/, 'og');
    const kept = UNSTEMMED.exec(american)?.slice(1).join('');
    found = kept ?? (/^[a-z]{3,30}$/.test(word) ? stemmer(american) : word);
    if (stems.size > 100_000) stems.clear();
    stems.set(word, found);
  }
  return found;
}

function build(): Lexicon {
  const terms = new Map<string, string>();
  const openers = new Set<string>();
  const groups = new Map<string, Group[]>();
  const keyOf = (phrase: string) => phrase.trim().split(' ').map(stem).join(' ');
  const termOf = (phrase: string) => terms.get(keyOf(phrase)) ?? keyOf(phrase);
  const define = (spellings: readonly string[]) => {
    const term = termOf(spellings[0]!);
    for (const key of spellings.map(keyOf)) {
      if (!terms.has(key)) terms.set(key, term);
      for (let end = key.indexOf(' '); end > 0; end = key.indexOf(' ', end + 1)) openers.add(key.slice(0, end));
    }
    return term;
  };
  for (const line of SYNONYMS.trim().split('\n')) define(line.split(','));
  for (const [kind, table] of [
    ['rival', RIVALS],
    ['setting', SETTINGS],
    ['opposite', OPPOSITES],
  ] as const) {
    for (const line of table.trim().split('\n')) {
      const [job = '', members = ''] = line.split(':');
      const group = { kind, job: new Set(job.split(' ').map(termOf)) };
      for (const member of members.split(',')) {
        const term = define(member.split('/'));
        groups.set(term, [...(groups.get(term) ?? []), group]);
      }
    }
  }
  const setOf = (words: readonly string[]) => new Set(words.map(termOf));
  return {
    terms,
    openers,
    groups,
    empty: new Set(EMPTY),
    slight: setOf(SLIGHT),
    ties: setOf(TIES),
    dropped: setOf(DROPPED),
    measures: setOf(MEASURES),
    undoing: setOf(UNDOING),
  };
}

let built: Lexicon | undefined;

/** Built on first use, so that a command which compares nothing does not pay for it. */
export function lexicon(): Lexicon {
  return (built ??= build());
}
