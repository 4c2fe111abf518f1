import type { Change } from '#shared/diff/change';
import { removal, replacement } from '#shared/diff/entry-changes';
import { isEntryKind } from '#shared/markdown/content';
import { parseFile } from '#shared/markdown/parse';
import { memoryTree } from '#core/storage/git/repository';
import { itemAt } from '#core/storage/git/trees';
import { textIn } from '#core/storage/memory/draft';
import type { Snapshot } from '#core/storage/memory/snapshot';
import { readContent } from './commit-steps';
import type { Part } from './item';

/**
 * The steps that take a commit's change back from the files to which its text has gone since, by a move or a rename.
 * A file that held the same text at that commit has it in its own right. `read` gives a file's text as it is now.
 */
export async function reversalElsewhere(
  snapshot: Snapshot,
  commit: string,
  { file: from, kind, before, after }: Part,
  read: (file: string) => Promise<string | null>,
): Promise<Change[]> {
  if (!after || kind === 'rename' || kind === 'layout' || kind === 'opaque') return [];
  if (kind !== 'file' && !isEntryKind(kind)) return [];
  const entriesIn = (file: string, text: string | null) => parseFile(file, text ?? '').entries.map((own) => own.text);
  const earlier = new Set(kind === 'file' ? entriesIn(from, before) : []);
  const texts = new Set(kind === 'file' ? entriesIn(from, after).filter((text) => !earlier.has(text)) : [after]);
  const holders = snapshot.gardenPaths.filter(
    (file) => file !== from && snapshot.parse(file)?.blocks.some(({ text }) => texts.has(text)),
  );
  const tree = await memoryTree(snapshot.memory, commit);
  const steps: Change[] = [];
  for (const file of holders) {
    const then = textIn(await readContent(snapshot, file, await itemAt(snapshot.memory.objects, tree, file)));
    const held = new Set(parseFile(file, then ?? '').blocks.map(({ text }) => text));
    const document = parseFile(file, (await read(file)) ?? '');
    for (const [index, { text }] of document.blocks.entries()) {
      if (!texts.has(text) || held.has(text)) continue;
      const span = { first: index, last: index };
      steps.push(
        ...(before && kind !== 'file' ? replacement(file, document, span, before) : removal(file, document, span)),
      );
    }
  }
  return steps;
}
