import MarkdownIt, { type StateBlock, type Token } from 'markdown-it';
import type { Block, BlockKind } from './document';
import { frontMatterLength } from './front-matter';
import { lineStarts, markerOf, textOf, toLineFeeds } from './lines';

/**
 * Stands in for CommonMark's HTML blocks, which would swallow the list after a line such as `<rules>`.
 * Only a whole comment, or a tag alone on its line, is markup here.
 */
function markup(state: StateBlock, first: number, limit: number, silent: boolean): boolean {
  const start = state.bMarks[first]! + state.tShift[first]!;
  if (state.src[start] !== '<' || state.sCount[first]! - state.blkIndent >= 4) return false;
  let last = first;
  if (state.src.startsWith('<!--', start)) {
    const env = state.env as { lastClose?: number };
    env.lastClose ??= state.src.lastIndexOf('-->');
    if (env.lastClose < start) return false;
    const end = state.src.indexOf('-->', start) + 3;
    while (last < limit && state.eMarks[last]! < end) last++;
    if (last >= limit || state.src.slice(end, state.eMarks[last]).trim() !== '') return false;
  } else if (!/^<\/?[a-z][\w-]*(?:\s[^<>]*)?\/?>$/i.test(state.src.slice(start, state.eMarks[first]).trimEnd())) {
    return false;
  }
  if (silent) return true;
  state.line = last + 1;
  state.push('markup', '', 0).map = [first, state.line];
  return true;
}

const parser = new MarkdownIt('default');
parser.block.ruler.at('html_block', markup, { alt: ['paragraph', 'reference', 'blockquote'] });

interface Span {
  readonly kind: BlockKind;
  readonly from: number;
  to: number;
  readonly heading?: Block['heading'];
}

const topLevelKinds: Record<string, BlockKind> = {
  paragraph_open: 'paragraph',
  blockquote_open: 'quote',
  heading_open: 'heading',
  fence: 'code',
  code_block: 'code',
  hr: 'other',
  markup: 'other',
};

function kindOf(token: Token, inTableBody: boolean): BlockKind | undefined {
  if (token.level === 0) return topLevelKinds[token.type];
  if (token.level === 1 && token.type === 'list_item_open') return 'item';
  return inTableBody && token.type === 'tr_open' ? 'row' : undefined;
}

function spansOf(lines: readonly string[]): Span[] {
  const skipped = frontMatterLength(lines);
  const tokens: Token[] = [];
  parser.block.parse(lines.slice(skipped).join('\n'), parser, {}, tokens);

  const spans: Span[] = skipped ? [{ kind: 'front-matter', from: 0, to: skipped }] : [];
  const add = (kind: BlockKind, from: number, to: number, heading?: Block['heading']) => {
    while (from < to && lines[from]!.trim() === '') from++;
    while (from < to && lines[to - 1]!.trim() === '') to--;
    if (from === to) return;
    const previous = spans.at(-1);
    if (kind === 'code' && previous && ['item', 'paragraph', 'quote', 'code'].includes(previous.kind)) previous.to = to;
    else spans.push({ kind, from, to, heading });
  };
  let inTableBody = false;
  tokens.forEach((token, index) => {
    if (token.tag === 'tbody' && token.level === 1) inTableBody = token.nesting === 1;
    const kind = token.map && kindOf(token, inTableBody);
    if (!kind) return;
    const [from, to] = token.map!;
    // Table heads and link definitions leave lines that no token above covers.
    add('other', spans.at(-1)?.to ?? 0, from + skipped);
    const heading = kind === 'heading' ? { level: Number(token.tag[1]), title: tokens[index + 1]!.content } : undefined;
    add(kind, from + skipped, to + skipped, heading);
  });
  add('other', spans.at(-1)?.to ?? 0, lines.length);
  return spans;
}

/** The indexes of the blocks that lie between a tool's start and end comments. */
function generatedSpans(texts: readonly string[]): Set<number> {
  const generated = new Set<number>();
  let opened = -1;
  texts.forEach((text, index) => {
    if (!text.startsWith('<!--') || text.length > 200) return;
    if (/(?:[:_-](?:start|begin)\s*-->$)|^<!--\s*(?:BEGIN|START)\b/i.test(text)) opened = index;
    else if (opened >= 0 && /(?:[:_-]end\s*-->$)|^<!--\s*END\b/i.test(text)) {
      for (let inside = opened; inside <= index; inside++) generated.add(inside);
      opened = -1;
    }
  });
  return generated;
}

export function markdownBlocks(text: string): Block[] {
  const starts = lineStarts(text);
  const lines = toLineFeeds(text.slice(starts[0])).split('\n');
  let trail: NonNullable<Block['heading']>[] = [];
  let headings: string[] = [];
  const blocks = spansOf(lines).map(({ kind, from, to, heading }): Block => {
    const start = starts[from]!;
    const end = starts[to - 1]! + lines[to - 1]!.length;
    const source = text.slice(start, end);
    const marker = kind === 'item' ? markerOf(source) : '';
    if (heading) trail = trail.filter(({ level }) => level < heading.level);
    const above = heading ? trail.map(({ title }) => title) : headings;
    const block = { kind, start, end, line: from + 1, text: textOf(source, marker), marker, headings: above };
    if (!heading) return block;
    trail.push(heading);
    headings = [...above, heading.title];
    return { ...block, heading };
  });
  const generated = generatedSpans(blocks.map((block) => block.text));
  return generated.size
    ? blocks.map((block, index) => (generated.has(index) ? { ...block, generated: true } : block))
    : blocks;
}
