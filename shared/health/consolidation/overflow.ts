import { applyChanges } from '../../diff/apply';
import { addition } from '../../diff/entry-changes';
import type { Entry, ParsedFile } from '../../markdown/document';
import { baseName, folderOf } from '../../markdown/file-kinds';
import { parseDocument } from '../../markdown/parse';
import { wordingOf } from '../pairs/claim';
import { pointersOf } from '../pointers';
import { type Reference, referencesOf } from '../references/references';

/** Beside the file, except that everything in `personal/` is loaded into every session. */
export function overflowOf(file: string): string {
  const stem = file.replace(/\.[^./]+$/, '');
  return file.startsWith('personal/') ? `overflow/${stem.replaceAll('/', '-')}-overflow.md` : `${stem}-overflow.md`;
}

export const isOverflow = (file: string) => file.endsWith('-overflow.md');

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

/** Hermes takes any text as an entry, and Markdown would read some, such as an open code fence, as something else. */
function survivesMove(entry: Entry): boolean {
  if (!/\n|^[^\p{L}]/u.test(entry.text)) return true;
  const { blocks } = parseDocument(
    `${withOverflow('overflow.md', '', '', [{ ...entry, headings: [] }])}\n# End`,
    'markdown',
  );
  return blocks.length === 2 && wordingOf(blocks[0]!.text) === wordingOf(entry.text);
}

/** A link to a heading, to a definition at the file's foot, or by a path that starts from the file's folder. */
function leansOnItsPlace(file: string, text: string): boolean {
  const isRelative = ({ kind, target }: Reference) => kind === 'link' && !/^[~/]/.test(target);
  const changesFolder = folderOf(overflowOf(file)) !== folderOf(file);
  return /\]\(#|\]\[/.test(text) || (changesFolder && referencesOf(text).some(isRelative));
}

/** Rows, numbered steps, lead-ins and imports mean nothing away from their place. */
export function canMove(file: string, { blocks }: ParsedFile, entry: Entry): boolean {
  const { first, last, text, wholeFile } = entry;
  const { kind, marker } = blocks[first]!;
  if (wholeFile || first !== last || kind === 'row' || kind === 'code' || /\d/.test(marker)) return false;
  return !/[:：]\**$|(?<!\S)@\S+\.md\b|-overflow\.md/.test(text) && !leansOnItsPlace(file, text) && survivesMove(entry);
}

const GENERAL =
  /\b(?:prefers?|likes?|dislikes?|hates?|wants?|always|never|don't|do not|avoid|name|pronouns|time ?zone|lives|speaks|language|allerg\w+|tone|style)\b|喜欢|偏好|总是|不要|过敏/i;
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

/** The overflow file with these entries added under their own headings. One that it already has is not added again. */
export function withOverflow(
  overflow: string,
  current: string | null,
  file: string,
  entries: readonly Entry[],
): string {
  const text = current ?? `# Overflow of ${file}\n`;
  const document = parseDocument(text, 'markdown');
  const present = new Set(document.blocks.map((block) => block.text));
  const changes = entries
    .filter((entry) => !present.has(entry.text))
    .map((entry) => {
      const heading = entry.headings.slice(entry.headings.length > 1 ? 1 : 0).join(': ');
      // `addition` would take an opening "1." for a list marker and drop it.
      return { ...addition(overflow, document, 'entry', heading), kind: 'item' as const, after: entry.text };
    });
  return applyChanges(overflow, text, changes, 'markdown').text!;
}
