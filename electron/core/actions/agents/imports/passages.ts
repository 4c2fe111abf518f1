import type { Block } from '#shared/markdown/document';
import { parseDocument } from '#shared/markdown/parse';
import { digest } from '#core/base/digest';

/** The same for texts that differ only in case, spacing and a final full stop. */
export const keyOf = (text: string) =>
  digest(text.normalize().toLowerCase().replace(/\s+/g, ' ').trim().replace(/\.$/, ''));

/** Headings, rules and a table's head only frame what follows them. */
const isFrame = ({ kind }: Block, next: Block | undefined) =>
  kind === 'heading' || (kind === 'other' && next?.kind === 'row');

const isFiller = ({ kind, text }: Block) => kind === 'front-matter' || !/[\p{L}\p{N}\p{So}]/u.test(text);

export function keysIn(text: string): string[] {
  const { blocks } = parseDocument(text, 'markdown');
  return blocks
    .filter((block, index) => !isFrame(block, blocks[index + 1]) && !isFiller(block))
    .map((block) => keyOf(block.text));
}

/** A Markdown text with only the passages that are wanted, each once, under the headings that they had. */
export function keepPassages(text: string, isWanted: (key: string) => boolean): string {
  const { blocks } = parseDocument(text, 'markdown');
  const seen = new Set<string>();
  const kept: number[] = [];
  let frames: number[] = [];
  for (const [index, block] of blocks.entries()) {
    const level = block.heading?.level ?? 7;
    if (block.kind !== 'row') frames = frames.filter((frame) => (blocks[frame]!.heading?.level ?? 7) < level);
    const key = keyOf(block.text);
    if (isFrame(block, blocks[index + 1])) frames.push(index);
    else if (!isFiller(block) && !seen.has(key) && isWanted(key)) {
      seen.add(key);
      kept.push(...frames.splice(0), index);
    }
  }
  const parts = kept.map((index, place) => {
    const [block, above] = [blocks[index]!, blocks[kept[place - 1] ?? -1]];
    const isTight = block.kind === 'row' || (block.kind === 'item' && above?.kind === 'item');
    return `${!above || isTight ? '' : '\n'}${text.slice(block.start, block.end)}\n`;
  });
  return parts.join('').replaceAll('\r\n', '\n');
}
