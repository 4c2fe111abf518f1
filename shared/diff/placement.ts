import { holdsContent } from '../markdown/content';
import type { BlockKind } from '../markdown/document';
import { EDITED, similarity } from './similarity';
import { type Chain, findLink, type Link, walk } from './chain';
import type { Change, Place } from './change';

const isContent = (link: Link) => link.kind !== 'edge' && holdsContent({ kind: link.kind, text: link.text });

function resolve(chain: Chain, anchor: string | undefined): Link | undefined {
  const [print = '', occurrence = 0] = anchor?.split(':') ?? [];
  const links = chain.original.get(print);
  const link = links?.[Number(occurrence)] ?? links?.at(-1);
  return link?.state === 'removed' ? undefined : link;
}

function nearest(chain: Chain, anchors: readonly string[]): Link | undefined {
  return anchors.map((anchor) => resolve(chain, anchor)).find(Boolean);
}

export function findHeading(chain: Chain, title: string): Link | undefined {
  return findLink(walk(chain.top), (link) => link.title?.toLowerCase() === title.toLowerCase());
}

/** The last entry before the next heading, or the heading itself. */
function endOfSection(heading: Link): Link {
  let last = heading;
  for (const link of walk(heading)) {
    if (link.kind === 'heading') break;
    if (isContent(link)) last = link;
  }
  return last;
}

function byAnchors(chain: Chain, { previous, next }: Place, kind: BlockKind): Link {
  if (!previous.length && !next.length) return chain.bottom.above!;
  const above = previous.length ? resolve(chain, previous[0]) : chain.top;
  const below = next.length ? resolve(chain, next[0]) : chain.bottom;
  if (!above && below) return below.above!;
  let spot = above ?? nearest(chain, previous) ?? nearest(chain, next)?.above ?? chain.bottom.above!;
  // Whatever has arrived between the two neighbours came first, so the addition goes after it.
  const passes = (link: Link) =>
    link.state === 'added' ||
    (below !== undefined && link !== below && (kind === 'heading' || link.kind !== 'heading'));
  for (const link of walk(spot)) {
    if (!passes(link)) break;
    spot = link;
  }
  return spot;
}

/** The addition before, if this one carries on from it. Finding the spot anew for each of a long run would be quadratic. */
function runEnd({ lastAdded }: Chain, place: Place, kind: BlockKind): Link | undefined {
  const anchors = ({ previous, next }: Place) => `${previous}>${next}`;
  if (!lastAdded || place.opensHeading || anchors(lastAdded.place) !== anchors(place)) return undefined;
  const section = lastAdded.link.title ?? lastAdded.place.headings.at(-1);
  return kind === 'heading' || section === place.headings.at(-1) ? lastAdded.link : undefined;
}

/** The link below which an addition goes: beside its neighbours if they are left, else at the end of its section. */
export function spotFor(chain: Chain, place: Place, kind: BlockKind): Link {
  if (kind === 'front-matter') return chain.top;
  const continued = runEnd(chain, place, kind);
  if (continued) return continued;
  const found = byAnchors(chain, place, kind);
  const spot = found === chain.top && found.below?.kind === 'front-matter' ? found.below : found;
  const wanted = place.headings.at(-1);
  if (kind === 'heading' || wanted === undefined) return spot;
  if (findLink(walk(spot.below!, 'above'), (link) => link.kind === 'heading')?.title === wanted) return spot;
  const heading = findHeading(chain, wanted);
  return heading ? endOfSection(heading) : spot;
}

/** What a block that is no longer there has most likely become. */
export function successorOf(chain: Chain, { before, after, place }: Change): Link | undefined {
  const closest = (links: Iterable<Link>, floor: number) => {
    let best: Link | undefined;
    for (const link of links) {
      const score = link.state === 'kept' ? similarity(before!, link.text) : -1;
      if (score >= floor) [best, floor] = [link, score];
    }
    return best;
  };
  const above = (place && nearest(chain, place.previous)) ?? chain.top;
  const below = place && nearest(chain, place.next);
  const between: Link[] = [];
  for (const link of walk(above)) {
    if (link === below) break;
    between.push(link);
  }
  // Further afield, the look-alike of a removed entry may be the very twin that was meant to stay.
  return closest(between, EDITED / 2) ?? (after === null ? undefined : closest(walk(chain.top), EDITED));
}
