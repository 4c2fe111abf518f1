import { CoppiceError } from '../errors';
import { hasConflictMarkers } from '../markdown/conflict-markers';
import { holdsContent } from '../markdown/content';
import type { Block, BlockKind, Document, Entry, ParsedFile } from '../markdown/document';
import { hasMixedLineEnds, markerOf, textOf } from '../markdown/lines';
import { parseDocument } from '../markdown/parse';
import { type Change, identitiesOf, joinAbove, sourceOf } from './change';
import { diffText } from './diff';
import { anchorsOf, neighboursIn, outlineOf, placeOfBlock } from './place';
import { findSection } from './sections';

/** Makes typed text fit to be a block of this kind, and refuses what would spill into the blocks around it. */
export function fitText(typed: string, kind: Change['kind']): string {
  if (typed.includes('\0')) throw new CoppiceError('usage', 'The text holds a NUL character, which no text file can.');
  if (kind === 'file') return typed;
  const text = textOf(typed, kind === 'item' ? markerOf(typed) : '');
  if (text === '') throw new CoppiceError('usage', 'The entry is empty.');
  if (hasConflictMarkers(text))
    throw new CoppiceError('usage', 'The entry holds conflict markers.', 'Put them in a code fence to quote them.');
  if (/^§[ \t]*$/m.test(text))
    throw new CoppiceError('usage', 'An entry cannot hold a line that is only "§".', 'Add each entry on its own.');
  if (kind === 'chunk') return text;
  const swallows = (after: string) =>
    !parseDocument(`${text}\n\n# End${after}`, 'markdown').blocks.some(({ heading }) => heading?.title === 'End');
  if (swallows('')) throw new CoppiceError('usage', 'The entry opens a code fence and does not close it.');
  if (kind !== 'item' && swallows('\n\n-->'))
    throw new CoppiceError(
      'usage',
      'The entry opens a comment and does not close it.',
      'Put "<!--" in backticks to quote it.',
    );
  return text;
}

function kindAfter(document: Document, last: Block | undefined, typed: string): BlockKind {
  if (document.syntax === 'hermes') return 'chunk';
  if (last?.kind === 'row' && typed.trimStart().startsWith('|')) return 'row';
  const isProse = last?.kind === 'paragraph' && !document.blocks.some(({ kind }) => kind === 'item');
  // Only a list item can hold blank lines, or words that look like a heading, and still be one entry.
  const standsAlone =
    parseDocument(typed.trim(), 'markdown')
      .blocks.map(({ kind }) => kind)
      .join() === 'paragraph';
  return isProse && standsAlone && document.blocks.filter(holdsContent).length > 1 ? 'paragraph' : 'item';
}

/** Adds an entry at the end of a section, or of the file, in the form that its neighbours have. */
export function addition(file: string, document: Document, typed: string, under?: string): Change {
  const title =
    document.syntax === 'hermes'
      ? undefined
      : under
          ?.replace(/^\s*#+\s/, '')
          .replace(/\s+/g, ' ')
          .trim() || undefined;
  const section = findSection(document, title);
  const above = (section?.last ?? document.blocks.length - 1) + 1;
  const kind = kindAfter(document, section ? document.blocks[section.last] : undefined, typed);
  const { identities, frames, place } = outlineOf(document);
  const headings = section && section.heading >= 0 ? [...frames[section.heading]!, section.heading] : [];
  const own = place(kind === 'row' ? frames[section!.last]! : headings, neighboursIn(identities, above, above), 0);
  return {
    file,
    kind,
    before: null,
    after: fitText(typed, kind),
    // Whoever asks for an entry names a section, and not a list in it.
    place: {
      ...own,
      ...(kind !== 'row' && { opener: undefined }),
      ...(!section && { headings: [title!], opensHeading: true }),
    },
  };
}

/** Like `addition`, but a typed list gives an entry for each of its items. */
export function additions(file: string, document: Document, typed: string, under?: string): Change[] {
  const blocks = document.syntax === 'hermes' ? [] : parseDocument(typed.trim(), 'markdown').blocks;
  const isList = blocks.length > 1 && blocks.every(({ kind }) => kind === 'item');
  return (isList ? blocks.map(({ text }) => text) : [typed]).map((text) => addition(file, document, text, under));
}

export type Span = Pick<Entry, 'first' | 'last' | 'wholeFile'>;

export function removal(file: string, document: Document, { first, last, wholeFile }: Span): Change[] {
  if (wholeFile) return [{ file, kind: 'file', before: document.text, after: null }];
  return document.blocks.slice(first, last + 1).map(({ kind, text }, step) => ({
    file,
    kind,
    before: text,
    after: null,
    place: placeOfBlock(document, first + step),
  }));
}

export function replacement(file: string, document: Document, { first, last }: Span, typed: string): Change[] {
  const { kind, start, marker } = document.blocks[first]!;
  if (first === last) return [{ ...removal(file, document, { first, last })[0]!, after: fitText(typed, kind) }];
  const body = marker + fitText(typed, kind).replaceAll('\n', document.lineEnd);
  return diffText(
    file,
    document.text,
    document.text.slice(0, start) + body + document.text.slice(document.blocks[last]!.end),
  );
}

/** The changes that would put an entry back, byte for byte, once it has been removed. */
export function restoration(
  file: string,
  document: Document & Partial<ParsedFile>,
  { first, last, wholeFile }: Span,
): Change[] {
  if (wholeFile) return [{ file, kind: 'file', before: null, after: document.text }];
  const { identities, frames, place } = outlineOf(document);
  // In a log of decisions, a heading that is part of one decision is no frame of the next.
  const isBorrowed = (frame: number) =>
    document.entries?.some((own) => own.first <= frame && frame < own.last && own.last < first);
  const others = identitiesOf(document.blocks.filter((_, index) => index < first || index > last));
  const neighbours = neighboursIn(others, first, first);
  return document.blocks.slice(first, last + 1).map((block, step) => {
    const index = first + step;
    const occurrence = others.filter(({ key }) => key === identities[index]!.key).length;
    return {
      file,
      kind: block.kind,
      before: null,
      after: block.text,
      source: sourceOf(document, block),
      place: frames[index]!.some(isBorrowed)
        ? { headings: [], occurrence, ...anchorsOf(neighbours) }
        : place(frames[index]!, neighbours, occurrence),
      joins: [joinAbove(document, identities, index), joinAbove(document, identities, index + 1)],
      ...(hasMixedLineEnds(document.text) && { mixedLineEnds: true }),
    };
  });
}
