import { holdsContent } from '../markdown/content';
import type { Block } from '../markdown/document';
import { findFrames } from '../markdown/frames';
import { type Chain, findLink, type Link, walk } from './chain';
import type { Change, Place } from './change';
import { blockSimilarity, EDITED } from './similarity';

/** What is being placed. */
type Arrival = Pick<Block, 'kind' | 'heading'>;

const isContent = (link: Link) => link.kind !== 'edge' && holdsContent({ kind: link.kind, text: link.text });
const isListed = ({ kind }: Arrival) => kind === 'item' || kind === 'row';
const sameTitle = (left?: string, right?: string) => left?.toLowerCase() === right?.toLowerCase();

function resolve(chain: Chain, anchor: string | undefined): Link | undefined {
  const [print = '', occurrence = 0] = anchor?.split(':') ?? [];
  const links = chain.original.get(print);
  const link = links?.[Number(occurrence)] ?? links?.at(-1);
  return link?.state === 'removed' ? undefined : link;
}

const resolveAll = (chain: Chain, anchors: readonly string[] = []) =>
  anchors.flatMap((anchor) => resolve(chain, anchor) ?? []);

/** The headings over whatever follows `spot`, outermost first. A heading of `level` stands only under higher ones. */
export function trailAt(spot: Link, level = Infinity): Link[] {
  const trail: Link[] = [];
  for (let link: Link | null = spot; link && level > 1; link = link.above) {
    if (!link.heading || link.heading.level >= level) continue;
    trail.unshift(link);
    level = link.heading.level;
  }
  return trail;
}

function hasPath(trail: readonly Link[], path: readonly string[]): boolean {
  const isOver = (title: string) => trail.slice(0, -1).some(({ heading }) => sameTitle(heading!.title, title));
  return sameTitle(trail.at(-1)?.heading!.title, path.at(-1)) && path.slice(0, -1).every(isOver);
}

const isHeadingOf = (path: readonly string[]) => (link: Link) =>
  link.heading !== undefined && sameTitle(link.heading.title, path.at(-1)) && hasPath(trailAt(link), path);

/** The last link from `spot` on before a heading of this level or a higher one. */
export function endOfBranch(spot: Link, level: number): Link {
  for (const link of walk(spot)) {
    if (link.heading && link.heading.level <= level) break;
    spot = link;
  }
  return spot;
}

/** The last entry before the next heading, or the heading itself. */
function endOfSection(heading: Link): Link {
  let last = heading;
  for (const link of walk(heading)) {
    if (link.heading) break;
    if (isContent(link)) last = link;
  }
  return last;
}

function byAnchors(chain: Chain, { previous, next }: Place, arrival: Arrival): Link {
  if (!previous.length && !next.length) return chain.bottom.above!;
  const above = previous.length ? resolve(chain, previous[0]) : chain.top;
  const below = next.length ? resolve(chain, next[0]) : chain.bottom;
  if (!above && below) return below.above!;
  const followers = resolveAll(chain, next);
  let spot = above ?? resolveAll(chain, previous)[0] ?? followers[0]?.above ?? chain.bottom.above!;
  // Whatever has arrived between the two neighbours came first, so the addition goes after it, short of another list.
  const passes = (link: Link) => {
    if (link.state === 'added') return true;
    if (followers.includes(link)) return false;
    if (arrival.heading) return below !== undefined || !link.heading;
    return below !== undefined && (isListed(arrival) ? link.kind === arrival.kind : !link.heading);
  };
  for (const link of walk(spot)) {
    if (!passes(link)) break;
    spot = link;
  }
  return spot;
}

function besideNeighbours(chain: Chain, place: Place, arrival: Arrival): Link {
  const found = byAnchors(chain, place, arrival);
  return found.below?.kind === 'front-matter' ? found.below : found;
}

/** The addition before, if this one carries on from it. Finding the spot anew for each of a long run would be quadratic. */
function runEnd({ lastAdded }: Chain, place: Place): Link | undefined {
  const setting = ({ previous, next, headings, opener }: Place) => JSON.stringify([previous, next, headings, opener]);
  return lastAdded && !lastAdded.link.heading && setting(lastAdded.place) === setting(place)
    ? lastAdded.link
    : undefined;
}

/**
 * Whether the innermost of these headings is the place's own, though it or one above it has been renamed. It must hold
 * what the place's heading held and, if the new title is its own, stand where that stood.
 */
function isRenamed(chain: Chain, trail: readonly Link[], place: Place): boolean {
  const heading = trail.at(-1);
  const mates = resolveAll(chain, place.mates ?? [...place.previous.slice(0, 1), ...place.next.slice(0, 1)]);
  if (!heading || !mates.some((mate) => trailAt(mate).at(-1) === heading)) return false;
  if (sameTitle(heading.heading!.title, place.headings.at(-1)) || mates.includes(heading)) return true;
  const before = findLink(walk(heading, 'above'), (link) => link.heading !== undefined);
  const standsThere = (before?.print ?? '') === place.headingBefore || before?.origin === place.headingBefore;
  return place.headingBefore !== undefined && standsThere && !resolveAll(chain, place.next).includes(heading);
}

/** What stood under no heading goes above those that the file has gained, unless its neighbours went under one. */
function underNoHeading(chain: Chain, { mates }: Place, trail: readonly Link[], spot: Link): Link {
  const heading = trail.at(-1);
  if (!heading || !mates || resolveAll(chain, mates).some((mate) => trailAt(mate).at(-1) === heading)) return spot;
  const first = findLink(walk(chain.top), ({ kind }) => kind !== 'front-matter')!;
  const isTitle = first.heading?.level === 1;
  return isTitle && heading === first ? spot : endOfSection(isTitle ? first : first.above!);
}

/** The spot, if it lies in the place's section. Else the end of that section, if the file still has it. */
function inSection(chain: Chain, place: Place, arrival: Arrival, spot: Link): Link | undefined {
  const level = arrival.heading?.level;
  const trail = trailAt(spot, level);
  if (!place.headings.length) return level ? spot : underNoHeading(chain, place, trail, spot);
  if (hasPath(trail, place.headings) || isRenamed(chain, trail, place)) return spot;
  const heading = findLink(walk(chain.top), isHeadingOf(place.headings));
  if (!heading) return undefined;
  return level ? endOfBranch(heading, heading.heading!.level) : endOfSection(heading);
}

/** The list or table that something of this kind would join below `spot`, with its lead-in or head if it has one. */
function listAt(spot: Link, { kind }: Arrival) {
  let top = spot;
  while (top.kind === kind) top = top.above!;
  const members: Link[] = [];
  for (let link = top.below!; link.kind === kind; link = link.below!) members.push(link);
  const opens =
    top.kind !== 'edge' &&
    findFrames({
      blocks: [
        { kind: top.kind, text: top.text },
        { kind, text: '' },
      ],
    })[1]!.length;
  return { opener: opens ? top : undefined, members };
}

/** The spot, if it lies in the place's list or table. Else the end of that one, if the section still has it. */
function inList(chain: Chain, place: Place, arrival: Arrival, spot: Link): Link | undefined {
  if (!isListed(arrival) || place.opener === undefined) return spot;
  const isOwn = (link?: Link) => (link?.print ?? '') === place.opener || link?.origin === place.opener;
  const { opener, members } = listAt(spot, arrival);
  if (isOwn(opener) || resolveAll(chain, place.mates).some((mate) => members.includes(mate))) return spot;
  if (place.opener === '') return inList(chain, place, arrival, opener!.above!);
  const section = walk(trailAt(spot).at(-1) ?? chain.top);
  const own = findLink(section, (link) => link.heading !== undefined || isOwn(link));
  if (own && !own.heading) return listAt(own, arrival).members.at(-1) ?? own;
  // An item can do without its lead-in, if the person wants it back. Another lead-in would give it another meaning.
  return place.opensHeading && arrival.kind === 'item'
    ? inList(chain, { ...place, opener: '' }, arrival, spot)
    : undefined;
}

/**
 * The link below which an addition goes: beside its neighbours if they are left, else at the end of its section.
 * Nothing if its heading, lead-in or table is gone.
 */
export function spotFor(chain: Chain, place: Place, arrival: Arrival): Link | undefined {
  if (arrival.kind === 'front-matter') return chain.top;
  const continued = runEnd(chain, place);
  if (continued) return continued;
  const spot = inSection(chain, place, arrival, besideNeighbours(chain, place, arrival));
  return spot && inList(chain, place, arrival, spot);
}

/** The innermost of a place's headings that is left, how many of them that makes, and a spot under it near the place. */
export function deepestLeft(chain: Chain, place: Place): { depth: number; parent?: Link; spot: Link } {
  const spot = besideNeighbours(chain, place, { kind: 'paragraph' });
  for (let depth = place.headings.length - 1; depth > 0; depth--) {
    const isParent = isHeadingOf(place.headings.slice(0, depth));
    const over = trailAt(spot).find(isParent);
    const parent = over ?? findLink(walk(chain.top), isParent);
    if (parent) return { depth, parent, spot: over ? spot : parent };
  }
  return { depth: 0, spot };
}

/** The copies of a repeated block that a change may mean. Once their number has changed, only its section tells. */
export function candidatesAmong(copies: readonly Link[], place: Place | undefined): readonly Link[] {
  if (!place || copies.length === (place.copies ?? 1)) return copies;
  return copies.filter(({ headings }) => sameTitle(headings.at(-1), place.headings.at(-1)));
}

/** What a block that is no longer there has most likely become. */
export function successorOf(chain: Chain, { before, after, place }: Change): Link | undefined {
  const closest = (links: Iterable<Link>, floor: number) => {
    let best: Link | undefined;
    for (const link of links) {
      // A block with the very same text is a twin that the change does not mean.
      const score = link.state === 'kept' && link.text !== before ? blockSimilarity(before!, link.text) : -1;
      if (score >= floor) [best, floor] = [link, score];
    }
    return best;
  };
  const above = resolveAll(chain, place?.previous)[0] ?? chain.top;
  const below = resolveAll(chain, place?.next)[0];
  const between: Link[] = [];
  for (const link of walk(above)) {
    if (link === below) break;
    between.push(link);
  }
  // Further afield, the look-alike of a removed entry may be the very twin that was meant to stay.
  return closest(between, EDITED / 2) ?? (after === null ? undefined : closest(walk(chain.top), EDITED));
}
