import type { Change } from '#shared/diff/change';
import { parseDocument } from '#shared/markdown/parse';
import type { AgentsState } from '../state';
import { appending } from './offers';
import { keyOf } from './passages';

interface Section {
  readonly file: string;
  /** How many of the file's blocks come before the new text. Undefined for all. */
  readonly end?: number;
}

/** By the key of its title, the first section of the files that has it. */
function findSections({ snapshot }: AgentsState, files: readonly string[]): Map<string, Section> {
  const sections = new Map<string, Section>();
  for (const file of files) {
    const blocks = snapshot.parse(file)?.blocks ?? [];
    const headings = blocks.flatMap(({ heading }, index) => (heading ? { key: keyOf(heading.title), index } : []));
    for (const [at, { key }] of headings.entries())
      if (!sections.has(key)) sections.set(key, { file, end: headings[at + 1]?.index });
  }
  return sections;
}

/**
 * The changes that add Markdown to the memory. What stands under a heading that one of the files has goes under that
 * heading, which is not said again. The rest goes to the end of the first file.
 */
export function addUnderHeadings(state: AgentsState, files: readonly [string, ...string[]], added: string): Change[] {
  const known = findSections(state, files);
  const rest: Section = { file: files[0] };
  const texts = new Map<Section, string>();
  const { blocks } = parseDocument(added, 'markdown');
  let open: { readonly level: number; readonly section: Section }[] = [];
  for (const [index, { heading, start }] of blocks.entries()) {
    if (heading) open = open.filter(({ level }) => level < heading.level);
    const section = heading && known.get(keyOf(heading.title));
    if (section) open.push({ level: heading.level, section });
    else {
      const target = open.at(-1)?.section ?? rest;
      texts.set(target, (texts.get(target) ?? '') + added.slice(start, blocks[index + 1]?.start));
    }
  }
  // A new heading at the end of a file must not come before what belongs to the old last section.
  return [...texts]
    .sort(([one], [other]) => Number(one === rest) - Number(other === rest))
    .flatMap(([{ file, end }, text]) => appending(state, file, `${text.trimEnd()}\n`, end));
}
