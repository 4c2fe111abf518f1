import type { JSONContent } from '@tiptap/core';
import type { BreakLayout, Delimiters } from './layout';

/** Where a block is written: the column of its parent's content, and the file's line end. */
export interface Place {
  readonly column: number;
  readonly lineEnd: string;
}

interface Mark extends Delimiters {
  readonly type: string;
}

const marksOf = (node: JSONContent | undefined): Mark[] =>
  (node?.marks ?? []).map(({ type, attrs }) => ({ ...(attrs as Delimiters), type }));

const same = (a: Mark, b: Mark) => a.type === b.type && a.open === b.open && a.close === b.close;
const has = (node: JSONContent | undefined, mark: Mark) => marksOf(node).some((other) => same(mark, other));

function writeLeaf(node: JSONContent, { column, lineEnd }: Place): string {
  if (node.type === 'text') return node.text!;
  const layout = node.attrs?.layout as BreakLayout | null | undefined;
  return layout?.column === column ? layout.source : lineEnd + ' '.repeat(column);
}

function wrap(text: string, mark: Mark): string {
  if (mark.type === 'link' || mark.type === 'code') return mark.open + text + mark.close;
  // `**bold **` is not bold, so white space at the edges goes outside.
  const core = text.trim();
  if (!core) return text;
  const start = text.length - text.trimStart().length;
  return text.slice(0, start) + mark.open + core + mark.close + text.slice(start + core.length);
}

function writeRun(nodes: readonly JSONContent[], open: readonly Mark[], place: Place): string {
  let text = '';
  for (let at = 0; at < nodes.length;) {
    const starting = marksOf(nodes[at])
      .filter((mark) => !open.some((other) => same(mark, other)))
      .map((mark) => {
        let end = at + 1;
        while (has(nodes[end], mark)) end++;
        return { mark, end };
      })
      .sort((a, b) => b.end - a.end || a.mark.depth - b.mark.depth)[0];
    if (starting) {
      text += wrap(writeRun(nodes.slice(at, starting.end), [...open, starting.mark], place), starting.mark);
      at = starting.end;
    } else text += writeLeaf(nodes[at++]!, place);
  }
  return text;
}

/** Adds no escapes: agents read the source, so what the person typed is what is written. */
export function writeInline(nodes: readonly JSONContent[] | undefined, place: Place): string {
  return writeRun(nodes ?? [], [], place);
}
