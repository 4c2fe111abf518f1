import { CoppiceError } from '../errors';
import { hasConflictMarkers } from '../markdown/conflict-markers';
import { holdsContent } from '../markdown/content';
import type { Block, BlockKind, Document, Entry } from '../markdown/document';
import { hasMixedLineEnds, markerOf, textOf } from '../markdown/lines';
import { parseDocument } from '../markdown/parse';
import { anchorsAround, type Change, identitiesOf, joinAbove, sourceOf } from './change';
import { diffText } from './diff';

/** Makes typed text fit to be a block of this kind, and refuses what would spill into the blocks around it. */
export function fitText(typed: string, kind: Change['kind']): string {
  if (kind === 'file') return typed;
  const text = textOf(typed, kind === 'item' ? markerOf(typed) : '');
  if (text === '') throw new CoppiceError('usage', 'The entry is empty.');
  if (hasConflictMarkers(text))
    throw new CoppiceError('usage', 'The entry holds conflict markers.', 'Put them in a code fence to quote them.');
  if (/^§[ \t]*$/m.test(text))
    throw new CoppiceError('usage', 'An entry cannot hold a line that is only "§".', 'Add each entry on its own.');
  if (kind !== 'chunk' && parseDocument(`${text}\n\n# End`, 'markdown').blocks.at(-1)?.heading?.title !== 'End')
    throw new CoppiceError('usage', 'The entry opens a code fence and does not close it.');
  return text;
}

/** A heading's path and its last entry short of the next heading; with no title, those of the file's last section. */
function sectionOf({ blocks }: Document, title: string | undefined) {
  const wanted = title?.normalize().toLowerCase();
  const matches = ({ heading, generated }: Block) =>
    heading !== undefined && !generated && (!wanted || heading.title.normalize().toLowerCase() === wanted);
  const from = wanted ? blocks.findIndex(matches) : blocks.findLastIndex(matches);
  if (wanted && from < 0) return null;
  const to = blocks.findIndex((block, index) => index > from && block.heading);
  const last = blocks.findLastIndex(
    (block, index) => index > from && (to < 0 || index < to) && holdsContent(block) && !block.generated,
  );
  const heading = blocks[from];
  return {
    headings: heading ? [...heading.headings, heading.heading!.title] : [],
    last: last < 0 ? (from < 0 ? blocks.length - 1 : from) : last,
  };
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
  const section = sectionOf(document, title);
  const above = (section?.last ?? document.blocks.length - 1) + 1;
  const kind = kindAfter(document, section ? document.blocks[section.last] : undefined, typed);
  const place = {
    headings: section?.headings ?? [title!],
    occurrence: 0,
    ...anchorsAround(identitiesOf(document.blocks), above, above),
  };
  return {
    file,
    kind,
    before: null,
    after: fitText(typed, kind),
    place: section ? place : { ...place, opensHeading: true },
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
  const identities = identitiesOf(document.blocks);
  return document.blocks.slice(first, last + 1).map(({ kind, text, headings }, step) => {
    const index = first + step;
    const place = {
      headings,
      occurrence: identities[index]!.occurrence,
      ...anchorsAround(identities, index, index + 1),
    };
    return { file, kind, before: text, after: null, place };
  });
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
export function restoration(file: string, document: Document, { first, last, wholeFile }: Span): Change[] {
  if (wholeFile) return [{ file, kind: 'file', before: null, after: document.text }];
  const identities = identitiesOf(document.blocks);
  const others = identitiesOf(document.blocks.filter((_, index) => index < first || index > last));
  return document.blocks.slice(first, last + 1).map((block, step) => {
    const index = first + step;
    const occurrence = others.filter(({ key }) => key === identities[index]!.key).length;
    return {
      file,
      kind: block.kind,
      before: null,
      after: block.text,
      source: sourceOf(document, block),
      place: { headings: block.headings, occurrence, ...anchorsAround(others, first, first) },
      joins: [joinAbove(document, identities, index), joinAbove(document, identities, index + 1)],
      ...(hasMixedLineEnds(document.text) && { mixedLineEnds: true }),
    };
  });
}
