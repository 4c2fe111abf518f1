import { fnv1a } from '../hash';
import { isEntryKind } from '../markdown/content';
import type { Block, BlockKind, Document } from '../markdown/document';
import { BOM } from '../markdown/lines';
import { attachedTo } from '../remembering';

/** Where a change belongs, in terms that outlive edits elsewhere in the file. */
export interface Place {
  readonly headings: readonly string[];
  /** Which of the blocks with the text `before` is meant; for an addition, how many like it were there already. */
  readonly occurrence: number;
  /** Anchors of the blocks above and below, nearest first. */
  readonly previous: readonly string[];
  readonly next: readonly string[];
  /** How many blocks had the text `before`, if several did. */
  readonly copies?: number;
  /** Anchors that only its own section or list holds, by which that is known under a new name. */
  readonly mates?: readonly string[];
  /** The fingerprint of the heading before its own; `''` if there is none. */
  readonly headingBefore?: string;
  /** The fingerprint of its list's lead-in or its table's head; `''` if it must have none. */
  readonly opener?: string;
  /** Those of `headings` that the file lacks are to be added. */
  readonly opensHeading?: boolean;
}

/** The white space to put between two blocks, named by fingerprint. The file's edges are named by `''`. */
export type Join = readonly [above: string, below: string, gap: string];

/**
 * One reviewable step. Most add, replace or remove a block. A `file` change holds whole texts, and a `layout`
 * change alters only spacing, list markers and line ends.
 */
export interface Change {
  readonly file: string;
  readonly kind: BlockKind | 'file' | 'layout';
  readonly before: string | null;
  readonly after: string | null;
  readonly place?: Place;
  /** The exact bytes of `after`, ignored unless they say the same. For `layout`, the text to take the layout from. */
  readonly source?: string;
  readonly joins?: readonly Join[];
  /** The file mixed its line ends, so those of `source` and `joins` are not to follow the rest. */
  readonly mixedLineEnds?: boolean;
  /** Set on both halves of a move. */
  readonly moved?: boolean;
}

/** Blocks with the same key are the same content, whatever their marker or line ends. */
export function keyOf(kind: Change['kind'], text: string): string {
  return `${isEntryKind(kind as BlockKind) ? 'entry' : kind}:${text}`;
}

/** It only steers placement, so a collision can misplace an entry but never alter one. */
export function fingerprint(key: string): string {
  return fnv1a(key).toString(16).padStart(8, '0');
}

export interface Identity {
  readonly key: string;
  readonly print: string;
  readonly occurrence: number;
}

/** A verdict on a long log asks about the same blocks once for each of its rows. */
const printOf = attachedTo((block: Block) => {
  const key = keyOf(block.kind, block.text);
  return { key, print: fingerprint(key) };
});

export function identitiesOf(blocks: readonly Block[]): Identity[] {
  const seen = new Map<string, number>();
  return blocks.map((block) => {
    const { key, print } = printOf(block);
    const occurrence = seen.get(key) ?? 0;
    seen.set(key, occurrence + 1);
    return { key, print, occurrence };
  });
}

/** The white space above a block; at `blocks.length`, the file's tail. A byte-order mark is no part of it. */
export function gapAbove({ text, blocks }: Document, index: number): string {
  return text.slice(blocks[index - 1]?.end ?? (text.startsWith(BOM) ? 1 : 0), blocks[index]?.start);
}

export function joinAbove(document: Document, identities: readonly Identity[], index: number): Join {
  return [identities[index - 1]?.print ?? '', identities[index]?.print ?? '', gapAbove(document, index)];
}

export function sourceOf({ text }: Document, { start, end }: Block): string {
  return text.slice(start, end);
}
