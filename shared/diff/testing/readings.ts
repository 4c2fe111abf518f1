import type { Nodes } from 'mdast';
import { fromMarkdown } from 'mdast-util-from-markdown';
import { frontmatterFromMarkdown } from 'mdast-util-frontmatter';
import { gfmFromMarkdown } from 'mdast-util-gfm';
import { frontmatter } from 'micromark-extension-frontmatter';
import { gfm } from 'micromark-extension-gfm';

/** What gives a marked line its meaning. */
export interface Reading {
  readonly headings: string;
  /** It stands under no heading but the file's title. */
  readonly isInOpening?: boolean;
  /** The marks of the items and the table head that hold it, and whether it lies in a fence, a comment or front matter. */
  readonly within: string;
  /** The mark of the lead-in over its list, if that has one. */
  readonly leadIn?: string;
}

const marksIn = (text: string) => text.match(/m\d+x/g) ?? [];

/** How each marked line reads, according to another parser than the product's. */
export function readingsOf(file: string, text: string): Map<string, Reading> {
  const readings = new Map<string, Reading>();
  if (file.startsWith('memories/')) {
    for (const chunk of text.split('§'))
      for (const mark of marksIn(chunk)) readings.set(mark, { headings: '', within: marksIn(chunk)[0]! });
    return readings;
  }
  const sourceOf = ({ position }: Nodes) => text.slice(position!.start.offset, position!.end.offset);
  const titles: string[] = [];
  function visit(node: Nodes, within: string, leadIn?: string): void {
    const own = marksIn(sourceOf(node));
    if (node.type === 'heading')
      titles.splice(
        node.depth,
        9,
        ...Array<string>(Math.max(0, node.depth - titles.length)).fill(''),
        sourceOf(node).replace(/^#+ | \(renamed\)/g, ''),
      );
    const holds = node.type === 'listItem' || node.type === 'table';
    const inner = holds
      ? `${within} ${own[0]}`
      : /^(code|html|yaml|blockquote)$/.test(node.type)
        ? `${within} ${node.type}`
        : within;
    if ('children' in node) for (const child of node.children) visit(child, inner, leadIn);
    else
      for (const mark of own)
        readings.set(mark, {
          headings: titles.filter(Boolean).join(' › '),
          isInOpening: titles.length <= 2,
          within: inner,
          leadIn,
        });
  }
  const { children } = fromMarkdown(text, {
    extensions: [gfm(), frontmatter()],
    mdastExtensions: [gfmFromMarkdown(), frontmatterFromMarkdown()],
  });
  let leadIn: string | undefined;
  for (const node of children) {
    visit(node, '', node.type === 'list' ? leadIn : undefined);
    if (node.type !== 'list')
      leadIn = node.type === 'paragraph' && /(:|\*\*)$/.test(sourceOf(node)) ? marksIn(sourceOf(node))[0] : undefined;
  }
  return readings;
}

/** In a merge, one side may have given a line's heading another parent while the other changed the line's own. */
export function readsAsOneOf(sides: readonly Reading[], now: Reading): boolean {
  const title = ({ headings }: Reading) => headings.split(' › ').at(-1);
  return (
    sides.some((side) => title(side) === title(now) || (side.isInOpening && now.isInOpening)) &&
    sides.some((side) => readsTheSame({ ...side, headings: now.headings }, now))
  );
}

/** A list may lose its lead-in or get one, when that is what was pruned or restored. It never gets another's. */
export function readsTheSame(one: Reading, other: Reading): boolean {
  return (
    one.headings === other.headings &&
    one.within === other.within &&
    (one.leadIn ?? other.leadIn) === (other.leadIn ?? one.leadIn)
  );
}
