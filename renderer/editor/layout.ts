/**
 * The bytes around a block's text that the rich view does not show. They travel in the node's attributes, so undo
 * brings them back. A block that the person made has none, and takes after its neighbours.
 */
export interface Layout {
  /** The kind of block that this describes, as `shapeOf` names it. It lapses when the block becomes another kind. */
  readonly shape: string;
  /** The line ends and blank lines before the block, and the kind of block that they followed. */
  readonly gap: string;
  readonly follows: string;
  /** The white space before the block, which holds while its parent's content starts at `column`. */
  readonly indent: string;
  readonly column: number;
  /** A bullet, number or heading mark with its space. */
  readonly open: string;
  /** Trailing spaces, closing hashes or a setext underline. */
  readonly close: string;
  /** Where the block began in the text that was opened. */
  readonly offset: number;
  /** A raw block as it was read. */
  readonly source?: string;
}

/** A line break inside a paragraph, with the spaces on both sides of it. */
export interface BreakLayout {
  readonly source: string;
  readonly column: number;
}

/** What surrounds marked text in the source. Of two marks on the same text, the lower `depth` is outside. */
export interface Delimiters {
  readonly open: string;
  readonly close: string;
  readonly depth: number;
}

/** What a text has outside its blocks. */
export interface Frame {
  readonly head: string;
  readonly tail: string;
  readonly lineEnd: string;
}

export function shapeOf(type: string, level?: unknown): string {
  return type === 'heading' ? `heading${String(level)}` : type;
}

/** The column at which text starts after this prefix. Tabs stop every four. */
export function widthOf(prefix: string): number {
  let width = 0;
  for (const character of prefix) width += character === '\t' ? 4 - (width % 4) : 1;
  return width;
}

/** How a raw block inside a list item is shown: with LF line ends and without the item's indent. */
export function rawText(source: string, column: number): string {
  return source.replace(new RegExp(`(?:\\r\\n?|\\n) {0,${column}}`, 'g'), '\n');
}

/** Moves `offset` over spaces and tabs, forwards (1) or backwards (-1). */
export function skipBlanks(text: string, offset: number, step: 1 | -1): number {
  const ahead = step === 1 ? 0 : -1;
  while (text[offset + ahead] === ' ' || text[offset + ahead] === '\t') offset += step;
  return offset;
}
