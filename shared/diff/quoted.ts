import { CoppiceError } from '../errors';
import type { Document, ParsedFile } from '../markdown/document';
import { LIST_MARK, markerOf, textOf, toLineFeeds } from '../markdown/lines';
import type { Span } from './entry-changes';

const squash = (text: string) => text.normalize().replace(/\s+/g, ' ').trim();

/** The block that someone means by quoting it: its whole text, or a part that only one block has. */
function findQuoted(file: string, { blocks }: Document, quoted: string): { index: number; isPart: boolean } {
  const wanted = [squash(quoted), squash(textOf(quoted, markerOf(quoted)))];
  const exact = blocks.findIndex(({ text }) => text !== '' && wanted.includes(squash(text)));
  if (exact >= 0) return { index: exact, isPart: false };
  const holders = blocks.flatMap(({ text }, index) => (wanted[0] && text.includes(quoted.trim()) ? [index] : []));
  if (holders.length === 1) return { index: holders[0]!, isPart: true };
  const shown = JSON.stringify(quoted.slice(0, 80));
  if (holders.length)
    throw new CoppiceError(
      'ambiguous',
      `${holders.length} entries in ${file} hold ${shown}.`,
      'Quote the whole entry.',
    );
  throw new CoppiceError(
    'not-found',
    `No entry in ${file} reads ${shown}.`,
    'Read the file again and quote the entry as it stands.',
  );
}

/** What an entry is to become. Null removes it. */
export interface Rewording {
  readonly span: Span;
  text: string | null;
}

const NESTED_ITEM = new RegExp(String.raw`^(\s*)${LIST_MARK}\s+(.*)$`);

/** The text less the nested item that is quoted whole, and what is nested in that. Null if no item is quoted. */
function withoutItem(text: string, quoted: string): string | null {
  const lines = text.split('\n');
  const wanted = squash(textOf(quoted.trim(), markerOf(quoted.trim())));
  const from = lines.findIndex((line, at) => at > 0 && squash(NESTED_ITEM.exec(line)?.[2] ?? '') === wanted);
  if (from < 0) return null;
  const depthOf = (line: string) => line.search(/\S|$/);
  const to = lines.findIndex((line, at) => at > from && line.trim() !== '' && depthOf(line) <= depthOf(lines[from]!));
  return [...lines.slice(0, from), ...(to < 0 ? [] : lines.slice(to))].join('\n').trimEnd();
}

/**
 * Notes in `rewordings` what becomes of the quoted entry when the quotation is replaced by `wording`, or for null removed.
 * Gives the note, unless the entry had one already: that is then carried further.
 */
export function reword(
  file: string,
  document: ParsedFile,
  rewordings: Rewording[],
  quoted: string,
  wording: string | null,
): Rewording | null {
  const part = toLineFeeds(quoted).trim();
  const whole = document.entries.find((entry) => entry.first !== entry.last && entry.text === part);
  const { index, isPart } = whole ? { index: whole.first, isPart: false } : findQuoted(file, document, quoted);
  const span = whole ?? { first: index, last: index };
  const earlier = rewordings.find((other) => other.span.first <= span.last && span.first <= other.span.last);
  const current = earlier ? earlier.text : document.blocks[index]!.text;
  const rest = isPart ? current : null;
  const text = wording === null ? rest && withoutItem(rest, part) : (rest?.replace(part, () => wording) ?? wording);
  if (!earlier) return rewordings[rewordings.push({ span, text }) - 1]!;
  if (current === null && text === null) return null;
  if (!rest?.includes(part) || text === null)
    throw new CoppiceError(
      'usage',
      `Two changes overlap at ${JSON.stringify(part.slice(0, 80))} in ${file}.`,
      'Replace that entry once, with its whole new wording.',
    );
  earlier.text = text;
  return null;
}
