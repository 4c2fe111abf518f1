import type { JSONContent } from '@tiptap/core';
import type { Heading, List, ListItem, RootContent } from 'mdast';
import { fromMarkdown } from 'mdast-util-from-markdown';
import { frontmatterFromMarkdown } from 'mdast-util-frontmatter';
import { gfmFromMarkdown } from 'mdast-util-gfm';
import { frontmatter } from 'micromark-extension-frontmatter';
import { gfm } from 'micromark-extension-gfm';
import { markerOf } from '#shared/markdown/lines';
import { type Frame, type Layout, rawText, shapeOf, skipBlanks, widthOf } from './layout';
import { lineEndOf } from './line-ends';
import { readInline, type Span, spanOf } from './read-inline';
import { writeMarkdown } from './write-markdown';

export interface RichText {
  readonly doc: JSONContent;
  readonly frame: Frame;
}

/** Past these the parser, which is quadratic on some input, would hold up the window. */
const LONGEST_TEXT = 200_000;
const LONGEST_LINE = 10_000;

/** A block, and the source that it covers: from the start of its indent to the end of its last line. */
interface Piece extends Span {
  readonly node: JSONContent;
  readonly layout: Partial<Layout>;
}

function parse(source: string): RootContent[] {
  // Check boxes and bare addresses stay plain text.
  const disable = { null: ['tasklistCheck', 'wwwAutolink', 'protocolAutolink', 'emailAutolink'] };
  return fromMarkdown(source, {
    extensions: [gfm(), frontmatter(), { disable }],
    mdastExtensions: [gfmFromMarkdown().map((part) => ({ ...part, transforms: [] })), frontmatterFromMarkdown()],
  }).children;
}

/** A node's source without the white space around it. */
function contentSpan(source: string, node: RootContent): Span {
  const { start, end } = spanOf(node);
  const first = skipBlanks(source, start, 1);
  let last = end;
  while (last > first && ' \t\r\n'.includes(source[last - 1]!)) last--;
  return { start: first, end: last };
}

function around(source: string, content: Span) {
  const start = skipBlanks(source, content.start, -1);
  return { start, end: skipBlanks(source, content.end, 1), indent: source.slice(start, content.start) };
}

function readHeading(source: string, node: Heading, content: Span, column: number): Piece {
  const { start, end, indent } = around(source, content);
  const title = { start: spanOf(node.children[0]!).start, end: spanOf(node.children.at(-1)!).end };
  return {
    start,
    end,
    node: { type: 'heading', attrs: { level: node.depth }, content: readInline(source, title, node.children, column) },
    layout: { indent, open: source.slice(content.start, title.start), close: source.slice(title.end, end) },
  };
}

function readItem(source: string, item: ListItem): Piece {
  const content = contentSpan(source, item);
  const { start, end, indent } = around(source, content);
  const mark = markerOf(source.slice(content.start, content.start + 11)).trim();
  const textStart = skipBlanks(source, content.start + mark.length, 1);
  const open = source.slice(content.start, textStart);
  const column = widthOf(indent + open);
  const first = item.children[0];
  const blocks =
    first?.type === 'paragraph' && spanOf(first).start === textStart
      ? link(source, readBlocks(source, item.children, column), column)
      : [{ type: 'paragraph', content: readInline(source, { start: textStart, end }, [], column) }];
  return { start, end, node: { type: 'listItem', content: blocks }, layout: { indent, open } };
}

function readList(source: string, list: List, column: number): Piece {
  const items = list.children.map((item) => readItem(source, item));
  const content = link(source, items, column);
  return {
    start: items[0]!.start,
    end: items.at(-1)!.end,
    node: list.ordered
      ? { type: 'orderedList', attrs: { start: list.start }, content }
      : { type: 'bulletList', content },
    layout: {},
  };
}

function readBlock(source: string, node: RootContent, column: number): Piece {
  if (node.type === 'list') return readList(source, node, column);
  const content = contentSpan(source, node);
  if (node.type === 'heading' && node.children.length > 0) return readHeading(source, node, content, column);
  const { start, end, indent } = around(source, content);
  if (node.type === 'paragraph') {
    const paragraph = { type: 'paragraph', content: readInline(source, content, node.children, column) };
    return { start, end, node: paragraph, layout: { indent, close: source.slice(content.end, end) } };
  }
  // Indent beyond the parent's belongs to the block: it is what makes indented code.
  const own = Math.min(content.start, start + column);
  const raw = source.slice(own, end);
  return {
    start,
    end,
    node: { type: 'raw', content: [{ type: 'text', text: rawText(raw, column) }] },
    layout: { indent: source.slice(start, own), source: raw },
  };
}

function readBlocks(source: string, nodes: readonly RootContent[], column: number): Piece[] {
  return nodes.map((node) => readBlock(source, node, column));
}

/** Gives each sibling its layout, with the gap that leads up to it. */
function link(source: string, pieces: readonly Piece[], column: number): JSONContent[] {
  const shape = ({ node }: Piece) => shapeOf(node.type!, node.attrs?.level);
  return pieces.map((piece, index) => {
    const previous = pieces[index - 1];
    const layout: Layout = {
      shape: shape(piece),
      gap: previous ? source.slice(previous.end, piece.start) : '',
      follows: previous ? shape(previous) : '',
      offset: piece.start,
      indent: '',
      column,
      open: '',
      close: '',
      ...piece.layout,
    };
    return { ...piece.node, attrs: { ...piece.node.attrs, layout } };
  });
}

function read(text: string): RichText {
  const mark = text.startsWith('\uFEFF') ? '\uFEFF' : '';
  const source = text.slice(mark.length);
  const pieces = readBlocks(source, parse(source), 0);
  const lineEnd = lineEndOf(text);
  if (pieces.length === 0)
    return { doc: { type: 'doc', content: [{ type: 'paragraph' }] }, frame: { head: mark, tail: source, lineEnd } };
  return {
    doc: { type: 'doc', content: link(source, pieces, 0) },
    frame: { head: mark + source.slice(0, pieces[0]!.start), tail: source.slice(pieces.at(-1)!.end), lineEnd },
  };
}

/** Gives null for a text that the rich view cannot hold byte for byte, or in good time: that is edited as source. */
export function readMarkdown(text: string): RichText | null {
  if (text.length > LONGEST_TEXT || text.split('\n').some((line) => line.length > LONGEST_LINE)) return null;
  try {
    const rich = read(text);
    return writeMarkdown(rich.doc, rich.frame) === text ? rich : null;
  } catch {
    // Thousands of nested quotes or brackets overflow the parser's stack.
    return null;
  }
}
