import { holdsContent } from './content';
import type { Block, Document } from './document';

const LEAD_IN = /[:：][*_]*$|^(\*\*|__)[^\n]+\1$/;
/** A lead-in that only names what follows: a few words, with no sentence, value or code of their own. */
const LABEL = /^[^\n.。!?:：`\d]{1,40}[:：]?[*_]*[:：]?$/;
const RULE = /^([-*_])[ \t]*(?:\1[ \t]*){2,}$/;

type Outlined = Pick<Block, 'kind' | 'text' | 'heading'>;

const isTableHead = (blocks: readonly Outlined[], index: number) =>
  blocks[index]?.kind === 'other' && blocks[index + 1]?.kind === 'row';

function isLeadIn(blocks: readonly Outlined[], index: number): boolean {
  const { kind, text } = blocks[index]!;
  return (
    kind === 'paragraph' && (blocks[index + 1]?.kind === 'item' || isTableHead(blocks, index + 1)) && LEAD_IN.test(text)
  );
}

/** For each block, the indexes of those that it needs to be understood: its headings, lead-in and table head, in order. */
export function findFrames({ blocks }: { readonly blocks: readonly Outlined[] }): number[][] {
  let headings: number[] = [];
  let openers: number[] = [];
  return blocks.map(({ kind, heading }, index) => {
    if (heading) headings = headings.filter((above) => blocks[above]!.heading!.level < heading.level);
    const continues = kind === blocks[index - 1]?.kind && (kind === 'item' || kind === 'row');
    if (!continues && openers.at(-1) !== index - 1) openers = [];
    const frames = [...headings, ...openers];
    if (heading) headings = [...headings, index];
    if (isLeadIn(blocks, index) || isTableHead(blocks, index)) openers = [...openers, index];
    return frames;
  });
}

/** The indexes of the headings, labels and table heads that would be left with nothing under them. A file's title stays. */
export function findEmptiedFrames(document: Document, leaving: ReadonlySet<number>): number[] {
  const { blocks } = document;
  const frames = findFrames(document);
  const touched = new Set([...leaving].flatMap((index) => frames[index]!));
  const first = blocks.findIndex(({ kind }) => kind !== 'front-matter');
  const needed = new Set(blocks[first]?.heading?.level === 1 ? [first] : []);
  const emptied: number[] = [];
  // From the bottom up, so that a section is judged after its subsections.
  for (let index = blocks.length - 1; index >= 0; index--) {
    const block = blocks[index]!;
    if (leaving.has(index) || RULE.test(block.text)) continue;
    const saysMore = holdsContent(block) && !LABEL.test(block.text);
    if (touched.has(index) && !needed.has(index) && !saysMore) emptied.unshift(index);
    else for (const frame of frames[index]!) needed.add(frame);
  }
  return emptied;
}
