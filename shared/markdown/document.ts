/** How a text splits into blocks. Most dialects share the Markdown syntax. */
export type Syntax = 'markdown' | 'hermes';

export type BlockKind =
  | 'item'
  | 'paragraph'
  | 'quote'
  | 'row'
  | 'code'
  | 'chunk'
  | 'heading'
  | 'front-matter'
  | 'other';

/** A run of whole lines. Only white space, or Hermes' delimiter, lies between two blocks. */
export interface Block {
  readonly kind: BlockKind;
  /** Offsets into the text. `end` stops before the last line's ending. */
  readonly start: number;
  readonly end: number;
  /** Starts at 1. */
  readonly line: number;
  /** The source with LF line ends and without its list marker. */
  readonly text: string;
  /** A list item's indent, bullet or number, and the space after it. Empty for other blocks. */
  readonly marker: string;
  /** The titles of the headings above, outermost first. */
  readonly headings: readonly string[];
  /** Set on headings. */
  readonly heading?: { readonly level: number; readonly title: string };
  /** Lies between another tool's start and end comments, so that tool will rewrite it. */
  readonly generated?: true;
}

export interface Document {
  readonly text: string;
  readonly syntax: Syntax;
  readonly lineEnd: '\n' | '\r\n';
  readonly blocks: readonly Block[];
}

export type Dialect =
  | 'markdown'
  | 'hermes'
  | 'skill'
  | 'cursor-rule'
  | 'claude-topic'
  | 'claude-index'
  | 'gemini'
  | 'openclaw'
  | 'openclaw-daily'
  | 'crystal'
  | 'adr'
  | 'decision-log';

/** The unit of curation: one block in most dialects, a run of them in a decision or a topic file. */
export interface Entry {
  readonly text: string;
  readonly line: number;
  readonly headings: readonly string[];
  /** The line that introduces its list, such as "**Models:**", or the head of its table. */
  readonly leadIn?: string;
  /** Indexes of its first and last block. */
  readonly first: number;
  readonly last: number;
  /** Removing it removes the file. */
  readonly wholeFile?: true;
  /** The client that the dialect itself names as the writer. */
  readonly writtenBy?: string;
}

export interface ParsedFile extends Document {
  readonly dialect: Dialect;
  readonly entries: readonly Entry[];
}
