import { BANS, DENIALS, NUMBER_WORDS, NUMBERED, UNITS } from './lexicon/grammar';
import { lexicon, stem } from './lexicon/lexicon';

export interface Amount {
  /** Null for a version, a date or a time of day, which are compared as text. */
  readonly value: number | null;
  readonly dimension: string;
}

export interface Word {
  /** As written, for messages. */
  readonly shown: string;
  readonly lower: string;
  /** What it is compared by. Empty for a word that says nothing of the subject. */
  readonly term: string;
  readonly weight: number;
  /** Capitalised inside a sentence, or code: probably the name of something. */
  readonly name: boolean;
  readonly amount: Amount | null;
}

const PIECES =
  /`|[\p{sc=Han}\p{sc=Hiragana}]+|[\p{sc=Katakana}ー]+|\d{4}-\d\d-\d\d|\d{1,2}(?::\d\d)? ?[ap]m\b|\d{1,2}:\d\d|v?\d+(?:[.,]\d+)*(?![\d_\ue021-\ue07e]|[a-z]{1,3}\d|d\b)|[\p{sc=Latin}\p{sc=Cyrillic}\p{sc=Greek}\d_\ue021-\ue07e]+(?:[.'][\p{sc=Latin}\d_]+)*(?:\+\+|#)?|(?:(?![\p{sc=Han}\p{sc=Latin}])[\p{L}\p{M}])+|[%#:]/giu;
const IDEOGRAPHS = /^[\p{sc=Han}\p{sc=Hiragana}]/u;
const SET_PHRASES = /\b(instead of|rather than|make sure|note that|off limits|feel free|longer than(?= \d))\b/gi;

/** "Pre-commit" and "precommit" are one word. */
const PREFIXED = /\b(non|un|pre|re|sub|multi|hyper|anti|semi|co|de|meta|micro)-(?=[a-z]{3})/gi;

const LITERALS =
  /`[^`\n]{1,200}`|https?:\/\/[^\s)>]*[\w/]|(?<=\]\()[^\s)]+|(?<![\w/.~-])[\w.~-]*\/[\w.-]+[/.][\w/.-]*\w/g;

/** Moves the punctuation of code, paths and addresses to private code points, so that each stays one word. */
export function protectLiterals(text: string): string {
  const protect = (word: string) =>
    /[a-z]/i.test(word)
      ? word.replace(/\/$/, '').replace(/[!-/:-@[-^{-~]/g, (sign) => String.fromCharCode(0xe000 + sign.charCodeAt(0)))
      : word;
  return text.replace(LITERALS, (literal) => literal.replace(/[^\s`]+/g, protect));
}

const restore = (piece: string) =>
  piece.replace(/[\ue021-\ue07e]/g, (sign) => String.fromCharCode(sign.charCodeAt(0) - 0xe000));

/** Chinese and Japanese have no spaces: take the longest known word at each place, and else one character. */
function splitIdeographs(run: string): string[] {
  const { terms, empty } = lexicon();
  const known = (word: string) =>
    terms.has(word) || empty.has(word) || BANS.has(word) || DENIALS.has(word) || UNITS.has(word);
  const characters = Array.from(run);
  const pieces: string[] = [];
  for (let at = 0; at < characters.length;) {
    let length = Math.min(3, characters.length - at);
    while (length > 1 && !known(characters.slice(at, at + length).join(''))) length--;
    pieces.push(characters.slice(at, (at += length)).join(''));
  }
  return pieces;
}

function readAmount(
  previous: string,
  lower: string,
  next: string,
): { term: string; amount: Amount; length: number } | null {
  const single =
    lower === 'one'
      ? next !== '' && !lexicon().empty.has(next) && !/^(?:the|no|any|each|every|this|that|last|new)$/.test(previous)
      : /^an?$/.test(lower) && UNITS.has(next) && /^(?:within|for|after|in|under|than)$/.test(previous);
  const spelled = single ? 1 : NUMBER_WORDS.get(lower);
  if (spelled === undefined && !/^v?\d/.test(lower)) return null;
  const asText = (term: string, dimension: string) => ({ term, amount: { value: null, dimension }, length: 1 });
  const clock = /^(\d{1,2})(?=:| ?[ap]m)(?::(\d\d))? ?([ap]m)?$/.exec(lower);
  if (clock) return asText(`${Number(clock[1]) % 12}:${clock[2] ?? '00'}`, 'clock');
  if (/^\d{4}-/.test(lower)) return asText(lower, 'date');
  const digits = lower.replace(/^v/, '').replace(/,(?=\d{3})/g, '');
  if (spelled === undefined && !/^[\d.,]+$/.test(digits)) return null;
  const unit = UNITS.get(next);
  const value = (spelled ?? Number(digits)) * (unit?.size ?? 1);
  if (Number.isNaN(value) || (!unit && digits.includes('.'))) return asText(digits, '');
  const dimension = unit?.dimension ?? '';
  return { term: `${value}${dimension}`, amount: { value, dimension }, length: unit ? 2 : 1 };
}

/** The longest phrase of the lexicon that starts here, as its term and its length in words. */
function readTerm(lowers: readonly string[], at: number): [term: string, length: number] {
  const { terms, openers } = lexicon();
  const first = stem(lowers[at]!);
  let longest: [string, number] = [terms.get(first) ?? first, 1];
  for (let key = first, length = 2; openers.has(key) && at + length <= lowers.length; length++) {
    key += ` ${stem(lowers[at + length - 1]!)}`;
    const term = terms.get(key);
    if (term) longest = [term, length];
  }
  return longest;
}

/** Reads a phrase as words, with synonyms, spellings and units made alike. */
export function wordsOf(phrase: string): Word[] {
  const { empty, slight, terms, groups } = lexicon();
  const pieces: string[] = [];
  const names: boolean[] = [];
  let inCode = false;
  const joined = phrase.replace(PREFIXED, '$1').replace(SET_PHRASES, (found) => found.replace(' ', '_'));
  for (const piece of joined.match(PIECES) ?? []) {
    if (piece === '`') inCode = !inCode;
    else {
      const literal = /[\ue021-\ue07e]/.test(piece) ? restore(piece) : piece;
      for (const part of piece > '\u2e80' && IDEOGRAPHS.test(piece) ? splitIdeographs(piece) : [literal]) {
        names.push(inCode || literal !== piece || (pieces.length === 0 ? /^.+[A-Z]/ : /[A-Z]/).test(part));
        pieces.push(
          inCode && /^[a-z]{2,}$/.test(part) && (empty.has(part) || BANS.has(part) || DENIALS.has(part))
            ? `${part}()`
            : part,
        );
      }
    }
  }
  const lowers = pieces.map((piece, at) =>
    piece === 'Go' && at > 0 ? 'golang' : piece.toLowerCase().replace(/'s$/, ''),
  );
  const words: Word[] = [];
  for (let at = 0; at < pieces.length;) {
    const lower = lowers[at]!;
    const next = lowers[at + 1] ?? '';
    const previous = lowers[at - 1] ?? '';
    const number = NUMBERED.has(previous) && !UNITS.has(next) ? null : readAmount(previous, lower, next);
    const [term, length] = number ? [number.term, number.length] : readTerm(lowers, at);
    const silent =
      length === 1 &&
      !number &&
      (empty.has(lower) || BANS.has(lower) || DENIALS.has(lower) || /^[%#:\u3040-\u309f]/.test(lower));
    const single = lower.length === 1 && !number && !terms.has(lower);
    // "Harbour Books" is one thing, and must not count as two.
    const continuesName =
      words.at(-1)?.weight === 1 &&
      !groups.has(term) &&
      [pieces[at - 1], pieces[at]].every((piece) => /^[A-Z][a-z]/.test(piece!));
    words.push({
      shown: length === 1 ? pieces[at]! : pieces.slice(at, at + length).join(' '),
      lower: length === 1 || number ? lower : term,
      term: silent ? '' : term,
      weight: silent ? 0 : slight.has(term) ? 0.4 : single || continuesName || lower === 'one' ? 0.5 : 1,
      name: names[at]!,
      amount: number?.amount ?? null,
    });
    at += length;
  }
  return words;
}
