import { groupBy } from '../collections';
import type { BlockKind, Document } from '../markdown/document';
import { hasMixedLineEnds } from '../markdown/lines';
import { gapAbove, identitiesOf, type Place, sourceOf } from './change';

/** One block of a document that is being edited. The file's two edges are links too, with an empty `print`. */
export interface Link {
  kind: BlockKind | 'edge';
  text: string;
  source: string;
  marker: string;
  print: string;
  title?: string;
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
  /** The blocks that were there at the start, by fingerprint, in order. */
  readonly original: ReadonlyMap<string, readonly Link[]>;
  lastAdded?: { readonly place: Place; readonly link: Link };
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

export function newLink(fields: Partial<Link>): Link {
  return {
    kind: 'edge',
    text: '',
    source: '',
    marker: '',
    print: '',
    state: 'kept',
    gap: '',
    gapUnder: null,
    above: null,
    below: null,
    ...fields,
  };
}

/** The blocks below `start`, or over it, nearest first. */
export function* walk(start: Link, direction: 'above' | 'below' = 'below'): Generator<Link> {
  for (let link = start[direction]; link && link.kind !== 'edge'; link = link[direction]) yield link;
}

export function chainOf(document: Document): Chain {
  const identities = identitiesOf(document.blocks);
  const top = newLink({});
  let last = top;
  document.blocks.forEach((block, index) => {
    const { kind, text, marker } = block;
    const fields = {
      kind,
      text,
      marker,
      print: identities[index]!.print,
      title: block.heading?.title,
      source: sourceOf(document, block),
    };
    last = insertBelow(last, newLink({ ...fields, gap: gapAbove(document, index), gapUnder: last }));
  });
  const bottom = insertBelow(last, newLink({ gap: gapAbove(document, document.blocks.length), gapUnder: last }));
  const hasOneLineEnd = document.text.includes('\n') && !hasMixedLineEnds(document.text);
  return { document, hasOneLineEnd, top, bottom, original: groupBy(walk(top), ({ print }) => print) };
}

export function findLink(links: Iterable<Link>, test: (link: Link) => boolean): Link | undefined {
  for (const link of links) if (test(link)) return link;
  return undefined;
}
