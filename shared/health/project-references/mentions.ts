import type { Block, ParsedFile } from '../../markdown/document';
import { fenceAfter, withoutMarker } from '../../markdown/lines';
import { mentionsInCommands } from './commands';
import { EXAMPLE_TITLE, PAST_TITLE } from './cues';
import { isDiagram, mentionsInDiagram } from './diagram';
import { hasExtension, type Mention, type Piece } from './mention';
import { mentionsInProse } from './prose';

export interface PlacedMention extends Mention {
  /** The position of its entry. What a heading names counts for the first entry below it. */
  readonly entry: number;
  /** The same number for all that stand under one heading. */
  readonly section: number;
}

const SHELL = /^(?:|(?:ba|z|fi)?sh|shell(?:-?session|script)?|console|terminal|powershell|pwsh|cmd)$/;
const PLAIN = /^(?:|te?xt|plain(?:text)?|tree|(?:ba)?sh|shell)$/;

type Part = { readonly line: Piece } | { readonly language: string; readonly code: Piece[] };

/** A block's lines of prose, and its fenced code. */
function partsOf(text: string, block: Block): Part[] {
  const parts: Part[] = [];
  let fence = '';
  for (const { 0: source, index } of text.slice(block.start, block.end).matchAll(/[^\r\n]+/g)) {
    const line = { text: source, start: block.start + index };
    const [before, last] = [fence, parts.at(-1)];
    // A fence may open an item, or stand in a quote.
    const bare = withoutMarker(source).replace(/^[\s>]*/, '');
    fence = fenceAfter(fence, bare);
    if (!before) parts.push(fence ? { language: /[\w-]+|$/.exec(bare)![0].toLowerCase(), code: [] } : { line });
    else if (fence && last && 'code' in last) last.code.push(line);
  }
  return parts;
}

/** Keeps the folders that head what follows: those of headings, of a list's lead-in, and of outer items. */
function createOutline() {
  const open: { depth: number; folder: Mention | undefined }[] = [];
  const current = () => open.findLast(({ folder }) => folder)?.folder;
  return {
    current,
    /** Gives a line's mentions their parent. Its folder, if it names just one, then heads the deeper lines. */
    enter(depth: number, mentions: readonly Mention[], heads: boolean): Mention[] {
      while (open.length > 0 && open.at(-1)!.depth >= depth) open.pop();
      const placed = mentions.map((mention) => ({ ...mention, parent: current() }));
      const folders = placed.filter(({ kind, name }) => kind === 'path' && !hasExtension(name));
      open.push({ depth, folder: heads && folders.length === 1 ? folders[0] : undefined });
      return placed;
    },
  };
}

/** Headings are outermost, by level. A paragraph comes next, and then items by their indent. */
function depthOf({ heading, kind }: Block, line: string): number {
  return heading ? heading.level - 10 : kind === 'paragraph' || kind === 'quote' ? -1 : line.search(/\S/);
}

/** All that a file's entries name, in order. Code in other languages is an example, and is not read. */
export function mentionsIn({ text, blocks, entries }: ParsedFile): PlacedMention[] {
  const found: PlacedMention[] = [];
  const outline = createOutline();
  let entry = 0;
  let section = 0;
  let leadIn = '';
  for (const [index, block] of blocks.entries()) {
    while (entries[entry] && entries[entry]!.last < index) entry++;
    if (!entries[entry]) break;
    if (block.heading) section++;
    else if (entries[entry]!.first > index) continue;
    const title = block.heading?.title ?? block.headings.at(-1) ?? '';
    if (PAST_TITLE.test(title)) continue;
    for (const part of partsOf(text, block)) {
      let mentions: Mention[] = [];
      if ('line' in part) {
        const { line } = part;
        const depth = depthOf(block, line.text);
        mentions = outline.enter(depth, mentionsInProse(line), depth !== -1 || /(?:[:：]\**|\*\*)\s*$/.test(line.text));
        if (depth < 0) leadIn = line.text;
      } else if (PLAIN.test(part.language) && isDiagram(part.code))
        mentions = mentionsInDiagram(part.code, outline.current());
      else if (SHELL.test(part.language)) mentions = mentionsInCommands(part.code);
      const isExample = EXAMPLE_TITLE.test(`${title} ${leadIn}`.replace(/`[^`]*`/g, ''));
      for (const mention of mentions)
        found.push({ ...mention, entry, section, doubt: mention.doubt ?? (isExample ? 'example' : undefined) });
    }
  }
  return found;
}
