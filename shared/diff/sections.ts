import { groupBy } from '../collections';
import { holdsContent } from '../markdown/content';
import type { Document } from '../markdown/document';

const fold = (name: string) => name.normalize().toLowerCase().replaceAll(' > ', ' › ');

/**
 * A name for each heading that tells it from the others, with the heading's index. A title that is repeated gets the
 * title above it, as in `Kiln › Notes`, and if that is repeated too, a number from the second on: `Notes (2)`.
 */
export function sectionNames({ blocks }: Document): Map<string, number> {
  const indexes = [...blocks.keys()].filter((index) => blocks[index]!.heading && !blocks[index]!.generated);
  const titleOf = (index: number) => blocks[index]!.heading!.title;
  const pathOf = (index: number) => [...blocks[index]!.headings.slice(-1), titleOf(index)].join(' › ');
  const byTitle = groupBy(indexes, (index) => fold(titleOf(index)));
  const names = new Map<string, number>();
  for (const index of indexes) {
    const differ = byTitle.get(fold(titleOf(index)))!.some((twin) => pathOf(twin) !== pathOf(index));
    const name = differ ? pathOf(index) : titleOf(index);
    let count = 1;
    const numbered = () => (count > 1 ? `${name} (${count})` : name);
    while (names.has(numbered())) count++;
    names.set(numbered(), index);
  }
  return names;
}

/**
 * The indexes of a section's heading and of its last entry short of the next heading. A bare title means the first
 * section that has it, and no name the file's last, whose heading is -1 if the file has none.
 */
export function findSection(document: Document, name: string | undefined) {
  const { blocks } = document;
  const names = [...sectionNames(document)];
  const [, heading = -1] = !name
    ? (names.at(-1) ?? [])
    : (names.find(([own]) => own === name) ??
      names.find(([own, index]) => [own, blocks[index]!.heading!.title].map(fold).includes(fold(name))) ??
      []);
  if (name && heading < 0) return null;
  const end = blocks.findIndex((block, index) => index > heading && block.heading);
  const last = blocks.findLastIndex(
    (block, index) => index > heading && (end < 0 || index < end) && holdsContent(block) && !block.generated,
  );
  return { heading, last: last < 0 ? (heading < 0 ? blocks.length - 1 : heading) : last };
}
