import { rememberingMany } from '../../remembering';
import { BANS, DENIALS, NUMBER_WORDS, NUMBERED, UNITS } from './lexicon/grammar';
import { signatureKeyOf } from './lexicon/key';
import { type Group, lexicon } from './lexicon/lexicon';
import { stem } from './lexicon/stem';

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
  /** The term's key, which is quicker to compare than its text. */
  readonly key: number;
  /** The sets of alternatives that the term is one of. */
  readonly groups: readonly Group[] | undefined;
  readonly weight: number;
  /** Capitalised inside a sentence, or code: probably the name of something. */
  readonly name: boolean;
  readonly amount: Amount | null;
  /** For "unsorted", the stem of "sorted". Empty for a word with no such prefix. */
  readonly reverses: string;
}

const PIECES =
  /`|[\p{sc=Han}\p{sc=Hiragana}]+|[\p{sc=Katakana}ー]+|\d{4}-\d\d-\d\d|\d{1,2}(?::\d\d)? ?[ap]m\b|\d{1,2}:\d\d|v?\d+(?:[.,]\d+)*(?![\d_\ue021-\ue07e]|[a-z]{1,3}\d|d\b)|[\p{sc=Latin}\p{sc=Cyrillic}\p{sc=Greek}\d_\ue021-\ue07e]+(?:[.'][\p{sc=Latin}\d_]+)*(?:\+\+|#)?|(?:(?![\p{sc=Han}\p{sc=Latin}])[\p{L}\p{M}])+|[%#:]/giu;
const IDEOGRAPHS = /^[\p{sc=Han}\p{sc=Hiragana}]/u;
const SET_PHRASES = /\b(instead of|rather than|make sure|note that|off limits|feel free|longer than(?= \d))\b/gi;

/** "Pre-commit" and "precommit" are one word. */
const PREFIXED = /\b(non|un|pre|re|sub|multi|hyper|anti|semi|co|de|meta|micro)-(?=[a-z]{3})/gi;

/** Short words are left out, since "input" is no opposite of "put". */
const REVERSED = /^(?:un|non|(?:i[lmnr]|dis)(?=[a-z]{6}))([a-z]{3,})$/i;

const LITERALS =
  /`[^`\n]{1,200}`|https?:\/\/[^\s)>]*[\w/]|(?<=\]\()[^\s)]+|(?<![\w/.~-])[\w.~-]*\/[\w.-]+[/.][\w/.-]*\w/g;

/** Moves the punctuation of code, paths and addresses to private code points, so that each stays one word. */
export function protectLiterals(text: string): string {
  if (!/[`/\]]/.test(text)) return text;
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
  if (NUMBERED.has(previous) && !UNITS.has(next)) return null;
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

/** A term, and what the lexicon knows of it. */
interface Sense extends Pick<Word, 'term' | 'key' | 'groups'> {
  readonly isSlight: boolean;
}

function senseOf(term: string): Sense {
  const { groups, slight } = lexicon();
  return { term, key: signatureKeyOf(term), groups: groups.get(term), isSlight: slight.has(term) };
}

/** What can be told of a piece of text whatever stands beside it. */
interface Piece {
  readonly shown: string;
  readonly lower: string;
  readonly stem: string;
  /** Its sense where it stands alone, and whether a phrase of the lexicon starts with it. */
  readonly sense: Sense;
  readonly opens: boolean;
  readonly mayCount: boolean;
  readonly reverses: string;
  readonly hasCapital: boolean;
  /** It opens with a capital and a small letter. */
  readonly isCapitalised: boolean;
  /** It held the punctuation of code, a path or an address. */
  readonly isLiteral: boolean;
}

function describePiece(written: string, spelling?: string): Piece {
  const { empty, terms, openers } = lexicon();
  const shown = restore(written);
  const lower = spelling ?? shown.toLowerCase().replace(/'s$/, '');
  const own = stem(lower);
  const silent = empty.has(lower) || BANS.has(lower) || DENIALS.has(lower) || /^[%#:\u3040-\u309f]/.test(lower);
  const reversed = REVERSED.exec(shown)?.[1];
  return {
    shown,
    lower,
    stem: own,
    sense: senseOf(silent ? '' : (terms.get(own) ?? own)),
    opens: openers.has(own),
    mayCount: NUMBER_WORDS.has(lower) || /^(?:v?\d|(?:one|an?)$)/.test(lower),
    reverses: reversed ? stem(reversed.toLowerCase()) : '',
    hasCapital: /[A-Z]/.test(shown),
    isCapitalised: /^[A-Z][a-z]/.test(shown),
    isLiteral: shown !== written,
  };
}

/** A memory uses the same few thousand words over and over. */
const pieceOf = rememberingMany(describePiece);

/** The longest phrase of the lexicon that starts here, as its term and its length in words. */
function readPhrase(pieces: readonly Piece[], at: number): { term: string; length: number } | null {
  const { terms, openers } = lexicon();
  let longest = null;
  for (let key = pieces[at]!.stem, length = 2; openers.has(key) && at + length <= pieces.length; length++) {
    key += ` ${pieces[at + length - 1]!.stem}`;
    const term = terms.get(key);
    if (term) longest = { term, length };
  }
  return longest;
}

/** Cuts a phrase into pieces, and says of each whether it is a name. */
function piecesOf(phrase: string): { pieces: Piece[]; names: boolean[] } {
  const pieces: Piece[] = [];
  const names: boolean[] = [];
  let inCode = false;
  const add = (written: string) => {
    const piece = pieceOf(written);
    names.push(inCode || piece.isLiteral || (piece.hasCapital && (pieces.length > 0 || /.[A-Z]/.test(piece.shown))));
    if (inCode && !piece.sense.term && /^[a-z]{2,}$/.test(written)) pieces.push(pieceOf(`${written}()`));
    else pieces.push(written === 'Go' && pieces.length > 0 ? describePiece(written, 'golang') : piece);
  };
  const joined = phrase.replace(PREFIXED, '$1').replace(SET_PHRASES, (found) => found.replace(' ', '_'));
  for (const written of joined.match(PIECES) ?? []) {
    if (written === '`') inCode = !inCode;
    else if (written.charCodeAt(0) > 0x2e80 && IDEOGRAPHS.test(written)) splitIdeographs(written).forEach(add);
    else add(written);
  }
  return { pieces, names };
}

/** Reads a phrase as words, with synonyms, spellings and units made alike. */
export function wordsOf(phrase: string): Word[] {
  const { terms } = lexicon();
  const { pieces, names } = piecesOf(phrase);
  const words: Word[] = [];
  for (let at = 0; at < pieces.length;) {
    const piece = pieces[at]!;
    const { lower } = piece;
    const number = piece.mayCount ? readAmount(pieces[at - 1]?.lower ?? '', lower, pieces[at + 1]?.lower ?? '') : null;
    const found = number ?? (piece.opens ? readPhrase(pieces, at) : null);
    const { term, key, groups, isSlight } = found ? senseOf(found.term) : piece.sense;
    const length = found ? found.length : 1;
    const single = lower.length === 1 && !number && !terms.has(lower);
    // "Harbour Books" is one thing, and must not count as two.
    const continuesName = piece.isCapitalised && words.at(-1)?.weight === 1 && pieces[at - 1]!.isCapitalised && !groups;
    words.push({
      shown:
        length === 1
          ? piece.shown
          : pieces
              .slice(at, at + length)
              .map(({ shown }) => shown)
              .join(' '),
      lower: length === 1 || number ? lower : term,
      term,
      key,
      groups,
      weight: !term ? 0 : isSlight ? 0.4 : single || continuesName || lower === 'one' ? 0.5 : 1,
      name: names[at]!,
      amount: number?.amount ?? null,
      reverses: length === 1 ? piece.reverses : '',
    });
    at += length;
  }
  return words;
}
