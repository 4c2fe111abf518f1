import { diffArrays } from 'diff';

export interface Piece {
  readonly kind: 'same' | 'removed' | 'added';
  readonly text: string;
}

/** Chinese, Japanese and Thai put no spaces between words, so there each character is compared by itself. */
const UNSPACED = String.raw`\p{Script=Han}\p{Script=Hiragana}\p{Script=Katakana}\p{Script=Thai}`;
const LETTER = String.raw`(?![${UNSPACED}])[\p{L}\p{N}_]\p{M}*`;
const INVISIBLE = String.raw`\p{Default_Ignorable_Code_Point}`;
const TOKEN = new RegExp(
  String.raw`(?:${LETTER}|(?<=\p{L})['’](?=\p{L})){1,200}|\s+|${INVISIBLE}+|[^](?:\p{M}|\p{Emoji_Modifier}|\u200d\p{Extended_Pictographic})*`,
  'gu',
);

/** The work grows with the square of this. Past it, the part that differs is shown as replaced whole. */
const MOST_EDITS = 400;

function compare(before: readonly string[], after: readonly string[]): Piece[] {
  const parts = diffArrays([...before], [...after], { maxEditLength: MOST_EDITS }) ?? [
    { value: before, removed: true, added: false },
    { value: after, removed: false, added: true },
  ];
  return parts.map(({ value, added, removed }) => ({
    kind: added ? 'added' : removed ? 'removed' : 'same',
    text: value.join(''),
  }));
}

/** Joins changes that only a space divides, so that a reworded phrase reads as one old and one new. */
function inPhrases(pieces: readonly Piece[]): Piece[] {
  const joined: Piece[] = [];
  let removed = '';
  let added = '';
  const flush = () => {
    joined.push({ kind: 'removed', text: removed }, { kind: 'added', text: added });
    removed = added = '';
  };
  pieces.forEach((piece, index) => {
    const bridge = piece.kind === 'same' && piece.text === ' ' && (removed || added) && index < pieces.length - 1;
    if (piece.kind === 'removed' || bridge) removed += piece.text;
    if (piece.kind === 'added' || bridge) added += piece.text;
    if (piece.kind !== 'same' || bridge) return;
    flush();
    joined.push(piece);
  });
  flush();
  return joined;
}

/** Without its added pieces the result spells `before`, and without its removed ones `after`. */
export function diffWords(before: string, after: string): Piece[] {
  const old = before.match(TOKEN) ?? [];
  const next = after.match(TOKEN) ?? [];
  const shorter = Math.min(old.length, next.length);
  let start = 0;
  while (start < shorter && old[start] === next[start]) start++;
  let end = 0;
  while (end < shorter - start && old.at(-1 - end) === next.at(-1 - end)) end++;
  const pieces: Piece[] = [
    { kind: 'same', text: old.slice(0, start).join('') },
    ...inPhrases(compare(old.slice(start, old.length - end), next.slice(start, next.length - end))),
    { kind: 'same', text: old.slice(old.length - end).join('') },
  ];
  return pieces.filter((piece) => piece.text);
}
