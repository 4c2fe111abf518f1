import { applyAndCheck } from '#shared/diff/apply';
import { isGuarded } from '#shared/format/paths';
import { isMarkdown } from '#shared/markdown/file-kinds';
import { holdsContent } from '#shared/markdown/content';
import { removal } from '#shared/diff/entry-changes';
import { parseFile } from '#shared/markdown/parse';
import type { ObjectStore } from '#core/storage/git/objects';
import type { Edits } from './files';
import { type Differences, textOf } from './versions';

/** The entries that a side took out of each file and put into each. */
async function findMoves(objects: ObjectStore, side: Differences) {
  const changes: { file: string; text: string; way: 'out' | 'in' }[] = [];
  for (const [file, { before, after }] of side) {
    if (!isMarkdown(file) || !isGuarded(file)) continue;
    const [old, fresh] = [await textOf(objects, before), await textOf(objects, after)].map(
      (text) =>
        new Set(
          parseFile(file, text ?? '')
            .blocks.filter(holdsContent)
            .map((block) => block.text),
        ),
    ) as [Set<string>, Set<string>];
    for (const text of old) if (!fresh.has(text)) changes.push({ file, text, way: 'out' });
    for (const text of fresh) if (!old.has(text)) changes.push({ file, text, way: 'in' });
  }
  return changes;
}

/**
 * File by file, an entry that one side pruned and the other moved elsewhere looks like a shared removal and a fresh
 * addition. This takes such entries out of the merged files again.
 */
export async function keepPruned(
  objects: ObjectStore,
  mine: Differences,
  theirs: Differences,
  edits: Edits,
): Promise<void> {
  if (![...mine.keys()].some((file) => theirs.has(file) && isMarkdown(file))) return;
  const sides = [await findMoves(objects, mine), await findMoves(objects, theirs)] as const;
  for (const [mover, pruner] of [sides, [sides[1], sides[0]]] as const) {
    const left = new Set(mover.filter(({ way }) => way === 'out').map(({ file, text }) => `${file}\0${text}`));
    const kept = new Set(pruner.filter(({ way }) => way === 'in').map(({ text }) => text));
    const pruned = new Set(
      pruner.filter(({ file, text }) => left.has(`${file}\0${text}`) && !kept.has(text)).map(({ text }) => text),
    );
    for (const { file, text } of mover.filter((change) => change.way === 'in' && pruned.has(change.text))) {
      const item = edits.has(file) ? edits.get(file)! : (mine.get(file)?.after ?? null);
      const document = parseFile(file, (await textOf(objects, item)) ?? '');
      const index = document.blocks.findIndex((block) => block.text === text);
      if (!item || index < 0) continue;
      const shorter = applyAndCheck(file, document.text, removal(file, document, { first: index, last: index }));
      // A lead-in that the moved list still needs stays with it.
      if (!shorter.harm) edits.set(file, { ...item, id: await objects.write('blob', Buffer.from(shorter.text ?? '')) });
    }
  }
}
