import { groupBy } from '../collections';
import type { Block, BlockKind, Document } from '../markdown/document';
import { hasMixedLineEnds } from '../markdown/lines';
import { gapAbove, type Place, sourceOf } from './change';
import { outlineOf } from './place';

/** One block of a document that is being edited. The file's two edges are links too, with an empty `print`. */
export interface Link {
  kind: BlockKind | 'edge';
  text: string;
  source: string;
  marker: string;
  print: string;
  heading?: Block['heading'];
  /** Its text came without exact bytes, so it may prove to be several blocks. */
  isTyped?: boolean;
  /** What it was before any change: its fingerprint, its index (-1 if it is new) and the titles over it. */
  readonly origin: string;
  readonly index: number;
  readonly headings: readonly string[];
  state: 'kept' | 'replaced' | 'added' | 'removed';
  /** The white space above it, and the link that this was written under. */
  gap: string;
  gapUnder: Link | null;
  above: Link | null;
  below: Link | null;
}

/** A document as a linked list, so that a thousand changes cost no more each than one. */
export interface Chain {
  readonly document: Document;
  /** Whether its lines all end the same way. */
  readonly hasOneLineEnd: boolean;
  readonly top: Link;
  readonly bottom: Link;
  /** The blocks that were there at the start, in order, and the same by fingerprint. */
  readonly links: readonly Link[];
  readonly original: ReadonlyMap<string, readonly Link[]>;
  lastAdded?: { readonly place: Place; readonly link: Link; readonly headings: readonly string[] };
}

export function insertBelow(above: Link, link: Link): Link {
  link.above = above;
  link.below = above.below;
  if (above.below) above.below.above = link;
  above.below = link;
  return link;
}

/** The link keeps its own pointers, which still say where it stood. */
export function unlink(link: Link): void {
  link.above!.below = link.below;
  link.below!.above = link.above;
  link.state = 'removed';
}

/** Each field is named, since spreading takes a long file's links several times as long. */
export function newLink(fields: Partial<Omit<Link, 'origin' | 'above' | 'below'>>): Link {
  const { kind = 'edge', text = '', source = '', marker = '', print = '', heading, isTyped } = fields;
  const { index = -1, headings = [], state = 'kept', gap = '', gapUnder = null } = fields;
  return {
    kind,
    text,
    source,
    marker,
    print,
    heading,
    isTyped,
    origin: print,
    index,
    headings,
    state,
    gap,
    gapUnder,
    above: null,
    below: null,
  };
}

/** The blocks below `start`, or over it, nearest first. */
export function* walk(start: Link, direction: 'above' | 'below' = 'below'): Generator<Link> {
  for (let link = start[direction]; link && link.kind !== 'edge'; link = link[direction]) yield link;
}

export function chainOf(document: Document): Chain {
  const { identities } = outlineOf(document);
  const top = newLink({});
  let last = top;
  document.blocks.forEach((block, index) => {
    const { kind, text, marker, heading, headings } = block;
    const { print } = identities[index]!;
    const [source, gap] = [sourceOf(document, block), gapAbove(document, index)];
    last = insertBelow(
      last,
      newLink({ kind, text, marker, print, heading, headings, index, source, gap, gapUnder: last }),
    );
  });
  const bottom = insertBelow(last, newLink({ gap: gapAbove(document, document.blocks.length), gapUnder: last }));
  const hasOneLineEnd = document.text.includes('\n') && !hasMixedLineEnds(document.text);
  const links = [...walk(top)];
  return { document, hasOneLineEnd, top, bottom, links, original: groupBy(links, ({ print }) => print) };
}

export function findLink(links: Iterable<Link>, test: (link: Link) => boolean): Link | undefined {
  for (const link of links) if (test(link)) return link;
  return undefined;
}
