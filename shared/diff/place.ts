import { groupBy } from '../collections';
import { isEntryKind } from '../markdown/content';
import type { Block, Document } from '../markdown/document';
import { findFrames } from '../markdown/frames';
import { attachedTo } from '../remembering';
import { type Change, type Identity, identitiesOf, type Place } from './change';

const ANCHORS = 6;
export const anchorOf = ({ print, occurrence }: Omit<Identity, 'key'>) =>
  occurrence ? `${print}:${occurrence}` : print;

/** The blocks above and below a spot, nearest first. */
export interface Neighbours {
  readonly previous: readonly Identity[];
  readonly next: readonly Identity[];
}

/** The neighbours of a spot that has `identities[0..above)` above it and `identities[below..]` below. */
export function neighboursIn(identities: readonly Identity[], above: number, below: number): Neighbours {
  return {
    previous: identities.slice(Math.max(0, above - ANCHORS), above).reverse(),
    next: identities.slice(below, below + ANCHORS),
  };
}

export function anchorsOf({ previous, next }: Neighbours): Pick<Place, 'previous' | 'next'> {
  return { previous: previous.map(anchorOf), next: next.map(anchorOf) };
}

export interface Outline {
  readonly identities: readonly Identity[];
  /** For each block, the indexes of its headings, lead-in and table head. */
  readonly frames: readonly (readonly number[])[];
  /** How many blocks say the same as this one, itself included. */
  readonly copies: (index: number) => number;
  /** The place of a block that stands under the frames with these indexes. */
  readonly place: (frames: readonly number[], neighbours: Neighbours, occurrence: number) => Place;
}

function drawOutline(blocks: readonly Block[]): Outline {
  const identities = identitiesOf(blocks);
  const frames = findFrames({ blocks });
  const byPrint = groupBy(identities.keys(), (index) => identities[index]!.print);
  const headings = [...blocks.keys()].filter((index) => blocks[index]!.heading);
  const headingBefore = new Map(headings.map((index, at) => [index, identities[headings[at - 1] ?? -1]?.print ?? '']));
  const copies = (index: number) => byPrint.get(identities[index]!.print)!.length;

  function place(own: readonly number[], { previous, next }: Neighbours, occurrence: number): Place {
    const heading = own.findLast((index) => blocks[index]!.heading);
    const opener = own.at(-1) === heading ? undefined : own.at(-1);
    // A block that is repeated could be taken for its twin elsewhere, so it proves nothing.
    const isMate = ({ print }: Identity) => {
      const [index, twin] = byPrint.get(print) ?? [];
      if (index === undefined || twin !== undefined) return false;
      return isEntryKind(blocks[index]!.kind) && frames[index]!.at(-1) === own.at(-1);
    };
    const mates = [...previous, ...next].filter(isMate);
    if (heading !== undefined && copies(heading) === 1) mates.push(identities[heading]!);
    return {
      headings: own.flatMap((index) => blocks[index]!.heading?.title ?? []),
      occurrence,
      ...anchorsOf({ previous, next }),
      mates: mates.map(anchorOf),
      ...(heading !== undefined && { headingBefore: headingBefore.get(heading) }),
      opener: opener === undefined ? '' : identities[opener]!.print,
    };
  }
  return { identities, frames, copies, place };
}

const outlineOfBlocks = attachedTo(drawOutline);

/** What it takes to name places in a document. One action may name a thousand, so it is worked out once. */
export const outlineOf = ({ blocks }: Document): Outline => outlineOfBlocks(blocks);

/** The place of a block that is to be replaced or removed. */
export function placeOfBlock(document: Document, index: number): Place {
  const { identities, frames, copies, place } = outlineOf(document);
  return {
    ...place(frames[index]!, neighboursIn(identities, index, index + 1), identities[index]!.occurrence),
    ...(copies(index) > 1 && { copies: copies(index) }),
  };
}

/** The same change, with leave to put back its headings if they are gone. */
export function reopening(change: Change): Change {
  return change.place ? { ...change, place: { ...change.place, opensHeading: true } } : change;
}
