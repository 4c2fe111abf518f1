import type { JSONContent } from '@tiptap/core';
import { type Frame, type Layout, rawText, shapeOf, widthOf } from './layout';
import { keepLineEnds } from './line-ends';
import { type Place, writeInline } from './write-inline';

const shape = (node: JSONContent) => shapeOf(node.type!, node.attrs?.level);
const isList = (node: JSONContent) => node.type === 'bulletList' || node.type === 'orderedList';
const hasBlankLine = (gap: string) => (gap.match(/\r\n?|\n/g)?.length ?? 0) > 1;
const storedLayout = (node: JSONContent | undefined) => (node?.attrs?.layout ?? null) as Layout | null;

function layoutOf(node: JSONContent | undefined): Layout | null {
  const layout = storedLayout(node);
  return node && layout?.shape === shape(node) ? layout : null;
}

function indentOf(node: JSONContent | undefined, { column }: Place): string {
  const layout = layoutOf(node);
  return layout?.column === column ? layout.indent : ' '.repeat(column);
}

function gapBetween(previous: JSONContent, node: JSONContent, { column, lineEnd }: Place): string {
  const gap = storedLayout(node)?.gap ?? '';
  // One line end parts a heading from a paragraph, but would join two paragraphs.
  if (hasBlankLine(gap) || (gap && layoutOf(node)?.follows === shape(previous))) return gap;
  return column > 0 && isList(node) ? lineEnd : lineEnd + lineEnd;
}

function writeRaw(node: JSONContent, { column, lineEnd }: Place): string {
  const text = node.content?.[0]?.text ?? '';
  const layout = layoutOf(node);
  const source = layout?.source ?? '';
  if (layout?.column === column && text === rawText(source, column)) return source;
  return keepLineEnds(source, text.replace(/\n(?=[^\n])/g, `\n${' '.repeat(column)}`), lineEnd);
}

/** A block from its first character on. Empty if there is nothing in it to write. */
function writeText(node: JSONContent, place: Place): string {
  if (node.type === 'raw') return writeRaw(node, place);
  const text = writeInline(node.content, place);
  if (!text) return '';
  const layout = layoutOf(node);
  const open = layout?.open ?? (node.type === 'heading' ? `${'#'.repeat(node.attrs!.level as number)} ` : '');
  return open + text + (layout?.close ?? '');
}

function markerOf(list: JSONContent, item: JSONContent, earlier: readonly string[]): string {
  const fits = (open = '') => open !== '' && /^\d/.test(open) === (list.type === 'orderedList');
  const own = layoutOf(item)?.open;
  if (fits(own)) return own!;
  const model = earlier.at(-1) ?? list.content!.map((other) => layoutOf(other)?.open).find(fits);
  if (!model) return list.type === 'orderedList' ? `${String(list.attrs?.start ?? 1)}. ` : '- ';
  // A list numbered 1. 1. 1. goes on that way. Later items keep their numbers, since their bytes are not ours to move.
  const step = earlier.length === 0 || model === earlier.at(-2) ? 0 : 1;
  return model.replace(/^\d+/, (number) => String(Number(number) + step));
}

function writeItem(item: JSONContent, prefix: string, lineEnd: string): string {
  const spaced = /[ \t]$/.test(prefix) ? prefix : `${prefix} `;
  const [first, ...rest] = item.content!;
  // An item whose first line is bare was read with that narrower column.
  const bare = first!.content?.[0]?.type !== 'text';
  const place = { column: widthOf(bare ? prefix : spaced), lineEnd };
  return (bare ? prefix : spaced) + writeText(first!, place) + writeBlocks(rest, place, first);
}

function writeList(list: JSONContent, place: Place): string {
  const items = list.content!;
  const usualGap = items.map((item) => layoutOf(item)?.gap).find(Boolean) ?? place.lineEnd;
  const usualIndent = indentOf(
    items.find((item) => layoutOf(item)?.column === place.column),
    place,
  );
  const markers: string[] = [];
  let text = '';
  for (const item of items) {
    const layout = layoutOf(item);
    const marker = markerOf(list, item, markers);
    const prefix = (layout?.column === place.column ? layout.indent : usualIndent) + marker;
    const written = writeItem(item, prefix, place.lineEnd);
    if (!layout && written === prefix) continue;
    text += (text && (layout?.gap || usualGap)) + written;
    markers.push(marker);
  }
  return text;
}

function writeBlocks(nodes: readonly JSONContent[], place: Place, before?: JSONContent): string {
  let text = '';
  let previous = before;
  for (const node of nodes) {
    const written = isList(node) ? writeList(node, place) : writeText(node, place);
    if (!written) continue;
    if (previous) text += gapBetween(previous, node, place);
    text += isList(node) ? written : indentOf(node, place) + written;
    previous = node;
  }
  return text;
}

/** The inverse of `readMarkdown`: whatever the person did not touch comes out as the bytes that went in. */
export function writeMarkdown(doc: JSONContent, { head, tail, lineEnd }: Frame): string {
  return head + writeBlocks(doc.content ?? [], { column: 0, lineEnd }) + tail;
}
