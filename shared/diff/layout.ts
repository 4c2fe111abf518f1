import type { Document } from '../markdown/document';
import { BOM } from '../markdown/lines';
import { parseDocument } from '../markdown/parse';
import { alignBlocks } from './align';
import { gapAbove, keyOf, sourceOf } from './change';

/** Gives the blocks that a text shares with a model the model's spacing, markers and line ends. No word changes. */
export function takeLayout(document: Document, model: Document): string {
  const twins = new Map(
    alignBlocks(document.blocks, model.blocks).filter(
      ([own, other]) => document.blocks[own]!.text === model.blocks[other]!.text,
    ),
  );
  twins.set(-1, -1).set(document.blocks.length, model.blocks.length);
  const restyle = (bytes: string) =>
    document.lineEnd === model.lineEnd ? bytes : bytes.replace(/\r?\n/g, model.lineEnd);
  const parts = [model.text.startsWith(BOM) ? BOM : ''];
  for (let index = 0; index <= document.blocks.length; index++) {
    const twin = twins.get(index);
    const sameNeighbour = twin !== undefined && twins.get(index - 1) === twin - 1;
    parts.push(sameNeighbour ? gapAbove(model, twin) : restyle(gapAbove(document, index)));
    const block = document.blocks[index];
    if (block)
      parts.push(twin === undefined ? restyle(sourceOf(document, block)) : sourceOf(model, model.blocks[twin]!));
  }
  return parts.join('');
}

const blockKeys = ({ blocks }: Document) => blocks.map(({ kind, text }) => keyOf(kind, text)).join('\0');

/**
 * Makes in a text the changes of spacing, markers and line ends that lead from `base` to `side`, wherever the text
 * still has the base's. Null if the text would then read differently.
 */
export function carryLayout(document: Document, base: Document, side: Document): string | null {
  const pairsWith = (from: Document, to: Document) =>
    new Map([[-1, -1], ...alignBlocks(from.blocks, to.blocks), [from.blocks.length, to.blocks.length]]);
  const [inSide, inBase] = [pairsWith(document, side), pairsWith(side, base)];
  const convertsLineEnds = side.lineEnd !== base.lineEnd && [base, side].every(({ text }) => text.includes('\n'));
  const restyle = (bytes: string) => (convertsLineEnds ? bytes.replace(/\r?\n/g, side.lineEnd) : bytes);
  const carried = (own: string, old: string, changed: string) =>
    restyle(own) === restyle(old) ? changed : restyle(own);
  const markOf = ({ text }: Document) => (text.startsWith(BOM) ? BOM : '');

  const parts = [carried(markOf(document), markOf(base), markOf(side))];
  for (let index = 0; index <= document.blocks.length; index++) {
    const twin = inSide.get(index) ?? NaN;
    const origin = inBase.get(twin) ?? NaN;
    const sameNeighbour = inSide.get(index - 1) === twin - 1 && inBase.get(twin - 1) === origin - 1;
    const gap = gapAbove(document, index);
    parts.push(sameNeighbour ? carried(gap, gapAbove(base, origin), gapAbove(side, twin)) : restyle(gap));
    const [block, changed, old] = [document.blocks[index], side.blocks[twin], base.blocks[origin]];
    if (!block) break;
    const source = sourceOf(document, block);
    if (!changed || !old) parts.push(restyle(source));
    else if (block.text === changed.text) parts.push(carried(source, sourceOf(base, old), sourceOf(side, changed)));
    else parts.push(carried(block.marker, old.marker, changed.marker) + restyle(source.slice(block.marker.length)));
  }
  const text = parts.join('');
  return blockKeys(parseDocument(text, document.syntax)) === blockKeys(document) ? text : null;
}
