import type { JSONContent } from '@tiptap/core';
import type { Nodes, PhrasingContent } from 'mdast';
import { type BreakLayout, type Delimiters, skipBlanks } from './layout';
import { writeInline } from './write-inline';

export interface Span {
  readonly start: number;
  readonly end: number;
}

type Marks = NonNullable<JSONContent['marks']>;

const MARK_NAMES: Partial<Record<PhrasingContent['type'], string>> = {
  emphasis: 'italic',
  strong: 'bold',
  delete: 'strike',
  inlineCode: 'code',
  link: 'link',
};

export function spanOf(node: Nodes): Span {
  return { start: node.position!.start.offset!, end: node.position!.end.offset! };
}

/** The text between a mark's delimiters; null for what stays as source, such as `<https://…>` or an empty link. */
function innerSpan(source: string, node: PhrasingContent): Span | null {
  const { start, end } = spanOf(node);
  if (node.type === 'inlineCode') {
    let ticks = 1;
    while (source[start + ticks] === '`') ticks++;
    return { start: start + ticks, end: end - ticks };
  }
  if (!('children' in node) || node.children.length === 0 || source[start] === '<') return null;
  return { start: spanOf(node.children[0]!).start, end: spanOf(node.children.at(-1)!).end };
}

function readText(text: string, marks: Marks, column: number): JSONContent[] {
  const nodes: JSONContent[] = [];
  let at = 0;
  for (const found of text.matchAll(/(?:\r\n?|\n)[ \t]*/g)) {
    const start = Math.max(at, skipBlanks(text, found.index, -1));
    if (start > at) nodes.push({ type: 'text', text: text.slice(at, start), marks });
    at = found.index + found[0].length;
    const layout: BreakLayout = { source: text.slice(start, at), column };
    nodes.push({ type: 'hardBreak', attrs: { layout }, marks });
  }
  if (at < text.length) nodes.push({ type: 'text', text: text.slice(at), marks });
  return nodes;
}

function readMarked(source: string, span: Span, children: readonly PhrasingContent[], marks: Marks, column: number) {
  const nodes: JSONContent[] = [];
  let at = span.start;
  for (const child of children) {
    const type = MARK_NAMES[child.type];
    const inner = type && !marks.some((mark) => mark.type === type) ? innerSpan(source, child) : null;
    if (!type || !inner) continue;
    const { start, end } = spanOf(child);
    const attrs: Delimiters = {
      open: source.slice(start, inner.start),
      close: source.slice(inner.end, end),
      depth: marks.length,
    };
    nodes.push(
      ...readText(source.slice(at, start), marks, column),
      ...readMarked(source, inner, 'children' in child ? child.children : [], [...marks, { type, attrs }], column),
    );
    at = end;
  }
  return [...nodes, ...readText(source.slice(at, span.end), marks, column)];
}

/**
 * The editor's text is the source itself, with escapes, entities, tags and `[[links]]` as they were written. Only
 * the delimiters of marks are lifted out, and only where they can be put back exactly.
 */
export function readInline(
  source: string,
  span: Span,
  children: readonly PhrasingContent[],
  column: number,
): JSONContent[] {
  const text = source.slice(span.start, span.end);
  const marked = readMarked(source, span, children, [], column);
  return writeInline(marked, { column, lineEnd: '\n' }) === text ? marked : readText(text, [], column);
}
