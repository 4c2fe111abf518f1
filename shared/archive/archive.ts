import { gapAbove, sourceOf } from '../diff/change';
import { removal, type Span } from '../diff/entry-changes';
import { syntaxOf } from '../markdown/dialect';
import type { Block, Document } from '../markdown/document';
import { baseName } from '../markdown/file-kinds';
import { findEmptiedFrames, findFrames } from '../markdown/frames';
import { HERMES_DELIMITER } from '../markdown/hermes-blocks';
import { BOM, toLineFeeds } from '../markdown/lines';
import { parseDocument } from '../markdown/parse';

/** Folders of which some tool loads every file, at any depth. */
const LOADED_WHOLE = /^personal\/|(^|\/)(memory[-_]?bank|cline_docs|\.?\w*rules(-[\w-]+)?|steering|instructions)\//i;

export const isInLoadedFolder = (file: string) => LOADED_WHOLE.test(file);

export const isArchive = (file: string) => /-archive\.md$/i.test(file);

/** Where a file's archived entries go: beside it, unless an agent would load them there. */
export function archivePath(file: string, isLoaded: (path: string) => boolean = () => false): string {
  const beside = `${file.replace(/\.(md|markdown|mdc)$/i, '')}-archive.md`;
  // Without their dots, folders such as `.cursor/rules` mean nothing to the tools that look for them at any depth.
  return isInLoadedFolder(file) || isLoaded(beside) ? `archive/${beside.replace(/(^|\/)\.+/g, '$1')}` : beside;
}

export const blocksIn = (spans: readonly Span[]) =>
  new Set(spans.flatMap(({ first, last }) => Array.from({ length: last - first + 1 }, (_, step) => first + step)));

/** The changes that take entries out of a file, with the headings and table heads that they leave empty. */
export function tidyRemoval(file: string, document: Document, spans: readonly Span[]) {
  const frames = spans.some(({ wholeFile }) => wholeFile) ? [] : findEmptiedFrames(document, blocksIn(spans));
  return [...spans, ...frames.map((index) => ({ first: index, last: index }))].flatMap((span) =>
    removal(file, document, span),
  );
}

type Frame = Pick<Block, 'kind' | 'text' | 'heading'>;

/** The frames to write so that `block` stands under `wanted`, where the text so far ends under `open`. */
function framesToWrite(open: readonly Frame[], wanted: readonly Frame[], block: Frame): readonly Frame[] {
  let shared = 0;
  while (shared < wanted.length && open[shared]?.text === wanted[shared]!.text) shared++;
  const [stale, next] = [open[shared], wanted[shared] ?? block];
  const closes =
    !stale || (stale.heading ? (next.heading?.level ?? Infinity) <= stale.heading.level : next.kind !== 'item');
  // Only a heading can end a section, so the nearest one is repeated.
  return wanted.slice(
    closes
      ? shared
      : Math.max(
          0,
          wanted.slice(0, shared).findLastIndex(({ heading }) => heading),
        ),
  );
}

/** The text to add after `archive`, with line feeds. */
function markdownToAdd(archive: Document, file: string, source: Document, indexes: readonly number[]): string {
  const frames = findFrames(source);
  const title: Frame = { kind: 'heading', text: `# ${baseName(file)}`, heading: { level: 1, title: baseName(file) } };
  let last: Frame | undefined = archive.blocks.at(-1);
  let open: readonly Frame[] = (findFrames(archive).at(-1) ?? []).map((index) => archive.blocks[index]!);
  let text = '';
  for (const index of indexes) {
    const block = source.blocks[index]!;
    const own = frames[index]!.map((frame) => source.blocks[frame]!);
    const wanted: readonly Frame[] = (own[0] ?? block).heading?.level === 1 ? own : [title, ...own];
    // A lead-in or a heading that is itself archived has just been written.
    if (last && wanted.includes(last)) open = wanted.slice(0, wanted.indexOf(last) + 1);
    for (const next of [...framesToWrite(open, wanted, block), block]) {
      const isTight = next.kind === 'row' || (next.kind === 'item' && last?.kind === 'item');
      const wasNeighbour = next === block && last === source.blocks[index - 1];
      if (last) text += wasNeighbour ? gapAbove(source, index) : isTight ? '\n' : '\n\n';
      text += next === block ? sourceOf(source, block) : next.text;
      last = next;
    }
    open = wanted;
  }
  return `${toLineFeeds(text)}\n`;
}

/**
 * An archive's text with these entries of `file` added at its end, under the headings, lead-ins and table heads that
 * they had. Null stands for an archive that does not exist yet.
 */
export function addToArchive(archive: string | null, file: string, source: Document, spans: readonly Span[]): string {
  const before = archive?.trim() ? archive : '';
  const isWhole = spans.some(({ wholeFile }) => wholeFile);
  if (isWhole && !before) return source.text;
  const document = parseDocument(before, before ? syntaxOf(archivePath(file), before) : source.syntax);
  const indexes = [...blocksIn(spans)].sort((a, b) => a - b);
  const texts = indexes.map((index) => source.blocks[index]!.text);
  const added =
    document.syntax === 'hermes'
      ? // The closing sign keeps an archive of one entry in Hermes' syntax.
        [...(before ? [''] : []), ...texts, ''].join(HERMES_DELIMITER)
      : isWhole
        ? `\n\n${toLineFeeds(source.text.replace(BOM, ''))}`
        : markdownToAdd(document, file, source, indexes);
  return before.slice(0, document.blocks.at(-1)?.end) + added.replaceAll('\n', (before ? document : source).lineEnd);
}
