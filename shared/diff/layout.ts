import type { Document } from '../markdown/document';
import { BOM } from '../markdown/lines';
import { alignBlocks } from './align';
import { gapAbove, sourceOf } from './change';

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
