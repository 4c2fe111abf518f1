import { syntaxOf } from '../markdown/dialect';
import type { Document, Syntax } from '../markdown/document';
import { isMarkdown } from '../markdown/file-kinds';
import { parseDocument, parseFile } from '../markdown/parse';
import { alignBlocks } from './align';
import { applyChanges } from './apply';
import { type Change, joinAbove, sourceOf } from './change';
import { neighboursIn, outlineOf, placeOfBlock } from './place';

/** One syntax for all versions of a file: a Hermes file that is down to one entry has no `§` to show for it. */
export function commonSyntax(file: string, ...texts: (string | null)[]): Syntax {
  return texts.some((text) => syntaxOf(file, text ?? '') === 'hermes') ? 'hermes' : 'markdown';
}

/** The blocks that were added, replaced and removed, in the order of the file. Layout is not looked at. */
export function diffBlocks(file: string, before: Document, after: Document): Change[] {
  const pairs = alignBlocks(before.blocks, after.blocks);
  const oldIds = outlineOf(before).identities;
  const { identities: newIds, frames, place: placeUnder } = outlineOf(after);
  const survivors = pairs.map(([old]) => oldIds[old]!);
  const copiesKept = new Map<string, number>();
  for (const [old, next] of pairs) {
    const { key } = oldIds[old]!;
    if (key === newIds[next]!.key) copiesKept.set(key, (copiesKept.get(key) ?? 0) + 1);
  }
  const written = (index: number) => {
    const block = after.blocks[index]!;
    const joins = [joinAbove(after, newIds, index), joinAbove(after, newIds, index + 1)];
    return { file, kind: block.kind, after: block.text, source: sourceOf(after, block), joins };
  };
  const target = (index: number) => ({ before: before.blocks[index]!.text, place: placeOfBlock(before, index) });

  const changes: Change[] = [];
  const removed = new Map<string, number[]>();
  const added: [key: string, at: number][] = [];
  let [old, next] = [0, 0];
  [...pairs, [before.blocks.length, after.blocks.length] as const].forEach(([oldEnd, newEnd], passed) => {
    for (; old < oldEnd; old++) {
      const { key } = oldIds[old]!;
      if (!removed.get(key)?.push(changes.length)) removed.set(key, [changes.length]);
      changes.push({
        file,
        kind: before.blocks[old]!.kind,
        ...target(old),
        after: null,
        joins: [joinAbove(after, newIds, next)],
      });
    }
    for (; next < newEnd; next++) {
      const { key } = newIds[next]!;
      const place = placeUnder(frames[next]!, neighboursIn(survivors, passed, passed), copiesKept.get(key) ?? 0);
      added.push([key, changes.length]);
      changes.push({ ...written(next), before: null, place });
    }
    if (oldIds[old] && oldIds[old]!.key !== newIds[next]!.key) changes.push({ ...written(next), ...target(old) });
    old++;
    next++;
  });
  for (const [key, at] of added) {
    const from = removed.get(key)?.shift();
    if (from !== undefined) for (const half of [from, at]) changes[half] = { ...changes[half]!, moved: true };
  }
  return changes;
}

/** Files that are read as one thing arrive as one change. */
function arrivesWhole(file: string, text: string): boolean {
  const { dialect, entries, blocks } = parseFile(file, text);
  return !blocks.length || dialect === 'skill' || entries[0]?.wholeFile === true;
}

/** The changes that turn one text into the other, byte for byte. Null stands for no file. */
export function diffText(file: string, before: string | null, after: string | null): Change[] {
  if (before === after) return [];
  const whole: Change[] = [{ file, kind: 'file', before, after }];
  if (after === null || !isMarkdown(file) || (before === null && arrivesWhole(file, after))) return whole;
  const syntax = commonSyntax(file, before, after);
  const changes = diffBlocks(file, parseDocument(before ?? '', syntax), parseDocument(after, syntax));
  const reaches = () => applyChanges(file, before, changes).text === after;
  if (reaches()) return changes;
  changes.push({ file, kind: 'layout', before: null, after: null, source: after });
  // A change of syntax, say, cannot be told block by block.
  return reaches() ? changes : whole;
}
