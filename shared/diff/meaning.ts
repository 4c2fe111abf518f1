import { holdsContent } from '../markdown/content';
import type { Block, BlockKind } from '../markdown/document';
import { findFrames } from '../markdown/frames';
import { parseDocument, parseFile } from '../markdown/parse';
import { maskSecretShapes } from '../safety/secret-shapes';
import { cutAfter } from '../shorten';
import { type Chain, type Link, walk } from './chain';
import { type Change, keyOf } from './change';
import { outlineOf } from './place';

/** A block that the edited text should have, and the link that it comes from. */
interface Expected extends Pick<Block, 'kind' | 'text' | 'heading'> {
  readonly link: Link;
}

/** A block that no change names, but that now stands under other headings or another lead-in. */
export interface Displaced {
  /** In the text as it was. */
  readonly index: number;
  /** Whoever wrote the changes saw it stand there. */
  readonly isMeant: boolean;
}

export interface Findings {
  /** What the edit would do to the meaning of the file, in words that follow "That would". Undefined if nothing. */
  readonly harm?: string;
  readonly displaced: readonly Displaced[];
}

const quote = (text: string) => JSON.stringify(cutAfter(maskSecretShapes(text).split('\n', 1)[0]!, 60));

/** Typed text may be several blocks, and is to read in its place as it does alone. */
function expectedOf(link: Link): Expected[] {
  const kind = link.kind as BlockKind;
  if (!link.isTyped || kind === 'chunk') return [{ kind, text: link.text, heading: link.heading, link }];
  if (kind === 'row') return link.text.split('\n').map((text) => ({ kind, text: text.trim(), link }));
  return parseDocument(link.source, 'markdown').blocks.map((block) => ({ ...block, link }));
}

/** Rules, comments and link definitions may run together, or part, with no effect on any entry. */
const carriesMeaning = (block: Pick<Block, 'kind' | 'text'>) =>
  holdsContent(block) || block.kind === 'heading' || block.kind === 'front-matter';

function findMisreading(expected: readonly Expected[], blocks: readonly Block[]): string | undefined {
  const loose = expected.find(({ kind, text, link }) => kind === 'row' && link.isTyped && !text.includes('|'));
  if (loose) return `put ${quote(loose.text)} in a table, whose rows need "|" between their cells`;
  const [wanted, found] = [expected.filter(carriesMeaning), blocks.filter(carriesMeaning)];
  const reads = (at: number) => found[at] && keyOf(found[at].kind, found[at].text);
  const at = wanted.findIndex(
    ({ kind, text }, index) =>
      reads(index) !== keyOf(kind, text) || (kind === 'row') !== (found[index]!.kind === 'row'),
  );
  if (at < 0) return found.length > wanted.length ? `make an entry of ${quote(found[wanted.length]!.text)}` : undefined;
  const { kind, text } = wanted[at]!;
  const next = wanted[at + 1];
  if (next && found[at]?.text.startsWith(text) && found[at].text !== text) {
    const isOpenFence = (text.match(/^\s*(```|~~~)/gm)?.length ?? 0) % 2 === 1;
    return `make ${quote(next.text)} part of ${isOpenFence ? 'an unclosed code fence in ' : ''}${quote(text)}`;
  }
  if (kind === 'row') return `leave the row ${quote(text)} outside any table`;
  const holder = blocks.find((block) => !holdsContent(block) && block.text !== text && block.text.includes(text));
  if (holder?.kind === 'front-matter') return `make ${quote(text)} part of the front matter`;
  return holder?.text.includes('<!--') ? `hide ${quote(text)} in a comment` : `change how ${quote(text)} reads`;
}

/** The block that a change's author saw right below it or, if that has gone, the next that is left. */
function seenBelow(chain: Chain, { joins, place, before, after }: Change): (string | undefined)[] {
  const below = joins?.at(-1)?.[1];
  if (below === undefined) return [];
  const next = (place?.next ?? []).map((anchor) => anchor.split(':')[0]!);
  const further = after !== null || next.includes(below) ? next.slice(next.indexOf(below) + 1) : [];
  return [
    [below, ...further].find((print) => print === '' || chain.original.has(print)),
    before === null ? next[0] : undefined,
  ];
}

/** The blocks that follow a removed entry with headings of its own, as a decision in a log has. They never belonged to it. */
function afterRemovedEntries(file: string, { document, links }: Chain): (string | undefined)[] {
  if (!links.some(({ heading, state }) => heading && state === 'removed')) return [];
  return parseFile(file, document.text)
    .entries.filter(({ first, last }) => first < last && links[first]!.state === 'removed')
    .map(({ last }) => links.slice(last).find(({ state }) => state === 'kept')?.print);
}

function findDisplaced(file: string, chain: Chain, expected: readonly Expected[], changes: readonly Change[]) {
  const { frames } = outlineOf(chain.document);
  const framesNow = findFrames({ blocks: expected });
  const wereFrames = new Set(frames.flat());
  const seen = new Set([...changes.flatMap((change) => seenBelow(chain, change)), ...afterRemovedEntries(file, chain)]);
  const pruned = new Set(changes.flatMap(({ before, after, joins }) => (after === null && !joins ? [before] : [])));
  // A lead-in that is reworded, pruned by name or given its first list takes no entry from another.
  const counts = (link: Link, kind = link.kind) =>
    kind !== 'paragraph' ||
    link.state === 'added' ||
    (link.state === 'kept' ? wereFrames.has(link.index) : link.state === 'removed' && !pruned.has(link.text));

  const displaced: (Displaced & { readonly frame?: string })[] = [];
  let continuesMeant = false;
  expected.forEach(({ link }, at) => {
    if (link.state !== 'kept') return;
    const then = frames[link.index]!.map((index) => chain.links[index]!).filter((frame) => counts(frame));
    const now = framesNow[at]!.map((index) => expected[index]!).filter((frame) => counts(frame.link, frame.kind));
    const isSame = then.length === now.length && then.every(({ origin }, depth) => now[depth]!.link.origin === origin);
    continuesMeant = !isSame && (seen.has(link.print) || (continuesMeant && link.gapUnder === link.above));
    const frame = now.findLast((own) => !then.includes(own.link))?.text;
    if (!isSame && carriesMeaning(expected[at]!)) displaced.push({ index: link.index, isMeant: continuesMeant, frame });
  });
  return displaced;
}

/**
 * The one check that an edit leaves the meaning of all else alone. `text` must read as the edited chain says, with
 * nothing fallen into another entry, a fence, a comment or front matter. And every block that no change names must keep
 * its headings, lead-in and table, unless the changes were written to give it others.
 */
export function checkMeaning(file: string, chain: Chain, text: string, changes: readonly Change[]): Findings {
  const expected = [...walk(chain.top)].flatMap(expectedOf);
  const misreading = findMisreading(expected, parseDocument(text, chain.document.syntax).blocks);
  const displaced = findDisplaced(file, chain, expected, changes);
  const moved = displaced.find(({ isMeant }) => !isMeant);
  if (misreading || !moved) return { harm: misreading, displaced };
  const entry = quote(chain.links[moved.index]!.text);
  const harm = moved.frame
    ? `put ${entry} under ${quote(moved.frame)}`
    : `take ${entry} from under its heading or lead-in`;
  return { harm, displaced };
}
