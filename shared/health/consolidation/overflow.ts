import { isInLoadedFolder } from '../../archive/archive';
import { groupBy } from '../../collections';
import type { Document, Entry, ParsedFile } from '../../markdown/document';
import { baseName, folderOf } from '../../markdown/file-kinds';
import { parseDocument } from '../../markdown/parse';
import { pointersOf } from '../pointers';
import { type Reference, referencesOf } from '../references/references';
import { readSettings, type Setting, textsAbove } from './setting';

/** Beside the file, unless all of its folder is loaded, as `personal/` and a memory bank are. */
export function overflowOf(file: string): string {
  const stem = file.replace(/\.[^./]+$/, '');
  return isInLoadedFolder(file)
    ? `overflow/${stem.replaceAll('/', '-').replace(/^\.+/, '')}-overflow.md`
    : `${stem}-overflow.md`;
}

/**
 * The entry that leads to the overflow. A file that agents read from a copy elsewhere (a brief, a client's own home)
 * needs the memory's folder in the path; `home` is that folder as `~/…`, or null.
 */
export function linkTo(overflow: string, file: string, home: string | null): string {
  if (home && !/[^\w~./-]/.test(home + overflow)) return `More notes, to read when needed: ${home}/${overflow}`;
  const path =
    folderOf(overflow) === folderOf(file) ? baseName(overflow) : '../'.repeat(file.split('/').length - 1) + overflow;
  return `[More notes](${path.replace(/[ ()#?%]/g, (sign) => `%${sign.charCodeAt(0).toString(16).toUpperCase()}`)}), to read when needed.`;
}

/** Later lines must reach the item's own indent, or they would start another block. */
const asItem = (text: string) => `- ${/\n ?\S/.test(text) ? text.replace(/\n(?=.)/g, '\n  ') : text}\n`;

/** Hermes takes any text as an entry, and Markdown would read some, such as an open code fence, as something else. */
function survivesMove(entry: Entry): boolean {
  if (!/\n|^[^\p{L}]/u.test(entry.text)) return true;
  const { blocks } = parseDocument(`${asItem(entry.text)}\n# End`, 'markdown');
  return blocks.length === 2 && blocks[0]!.text.replace(/\s+/g, ' ') === entry.text.replace(/\s+/g, ' ');
}

/** A link to a heading, to a definition at the file's foot, or by a path that starts from the file's folder. */
function leansOnItsPlace(file: string, text: string): boolean {
  const isRelative = ({ kind, target }: Reference) => kind === 'link' && !/^[~/]/.test(target);
  const changesFolder = folderOf(overflowOf(file)) !== folderOf(file);
  return /\]\(#|\]\[/.test(text) || (changesFolder && referencesOf(text).some(isRelative));
}

/** Rows, numbered steps, imports and what introduces code mean nothing away from their place. */
export function canMove(file: string, { blocks }: ParsedFile, entry: Entry): boolean {
  const { first, last, text, wholeFile } = entry;
  const { kind, marker } = blocks[first]!;
  if (wholeFile || first !== last || kind === 'row' || kind === 'code' || /\d/.test(marker)) return false;
  if (blocks[last + 1]?.kind === 'code') return false;
  return !/[:：]\**$|(?<!\S)@\S+\.md\b|-overflow\.md/.test(text) && !leansOnItsPlace(file, text) && survivesMove(entry);
}

const GENERAL = /\b(?:prefers?|likes?|dislikes?|hates?|wants?|always|language|tone|style)\b|喜欢|偏好|总是/i;
const PARTICULAR =
  /\b(?:project|repo|ticket|issue|bug|server|port|once|last|yesterday|was|were|currently|working on)\b|\d{4}/i;

/** Higher for a fact about one project, file or day; lower for a preference that holds in every session. */
export function narrownessOf(text: string): number {
  const names = text.match(/(?<=[a-z,] )[A-Z]\w+|\d+/g)?.length ?? 0;
  return (
    Math.min(3, pointersOf(text).length * 2) +
    (PARTICULAR.test(text) ? 2 : 0) +
    Math.min(2, names / 2) +
    Math.min(1, text.length / 400) -
    (GENERAL.test(text) ? 6 : 0)
  );
}

export interface Moving {
  readonly text: string;
  readonly setting: Setting;
}

/** The overflow's text with entries of one setting at its end. One that it has in that setting is not added again. */
function withSection(text: string, source: Document, entries: readonly Moving[]): string {
  const { setting } = entries[0]!;
  const heading = setting.headings.join(': ') || setting.title || 'Notes';
  const wanted = textsAbove({ ...setting, headings: [heading] }).join('\n');
  const { blocks, lineEnd } = parseDocument(text, 'markdown');
  const fits = readSettings({ blocks }).map((own) => textsAbove(own).join('\n') === wanted);
  const present = new Set(blocks.filter((_, index) => fits[index]).map((block) => block.text));
  const items = [...new Set(entries.map((entry) => entry.text))].filter((item) => !present.has(item));
  if (items.length === 0) return text;
  const leaders = setting.leaders.map((index) => source.blocks[index]!.marker + source.blocks[index]!.text);
  const opening = `\n\n${[`## ${heading}`, ...leaders].join('\n\n')}\n`;
  const added = `${fits.at(-1) ? '' : opening}\n${items.map(asItem).join('')}`;
  return text.trimEnd() + added.replaceAll('\n', lineEnd);
}

/** The overflow of `file` with these entries added, under the headings and lead-ins that they had. */
export function withOverflow(
  file: string,
  source: Document,
  current: string | null,
  entries: readonly Moving[],
): string {
  const sections = groupBy(entries, ({ setting }) => textsAbove(setting).join('\n'));
  return [...sections.values()].reduce(
    (text, own) => withSection(text, source, own),
    current?.trim() ? current : `# Overflow of ${file}\n`,
  );
}
