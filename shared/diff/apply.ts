import { CoppiceError } from '../errors';
import { syntaxOf } from '../markdown/dialect';
import type { BlockKind, Syntax } from '../markdown/document';
import { markerOf, textOf } from '../markdown/lines';
import { parseDocument } from '../markdown/parse';
import { type Chain, chainOf, findLink, insertBelow, type Link, newLink, unlink, walk } from './chain';
import { type Change, fingerprint, keyOf, type Place } from './change';
import { takeLayout } from './layout';
import { checkMeaning, type Findings } from './meaning';
import { mergeBlock } from './merge-lines';
import { candidatesAmong, deepestLeft, endOfBranch, spotFor, successorOf, trailAt } from './placement';
import { blockSimilarity, EDITED } from './similarity';
import { render, restyled } from './spacing';

export interface Outcome {
  /** `already`: the file is as the change would leave it. `outdated`: its target has changed, and nothing was done. */
  readonly state: 'applied' | 'already' | 'outdated';
  /** For an outdated change, what its target seems to have become. */
  readonly current?: string | null;
  /** An addition is outdated because its heading, lead-in or table is gone. */
  readonly placeIsGone?: boolean;
  /** The change as it was made, where it had to follow a renamed heading or merge with an edit of other lines. */
  readonly rebased?: Change;
  /** The texts of the blocks next to it. */
  readonly above?: string;
  readonly below?: string;
}

export interface Applied {
  /** Null if there is no such file afterwards. */
  readonly text: string | null;
  /** One for each change, in their order. */
  readonly outcomes: readonly Outcome[];
}

const hasMarker = (link: Link | null) => link?.kind === 'item' && /\s$/.test(link.marker);

/** The marker that carries on the list at this spot, or failing that the file's habit. */
function markerAt(chain: Chain, above: Link): string {
  if (hasMarker(above))
    return above.marker.replace(/\d+/, (number) =>
      above.above?.marker === above.marker ? number : String(Number(number) + 1),
    );
  if (hasMarker(above.below)) return above.below!.marker;
  return findLink(walk(chain.top), (link) => hasMarker(link) && !/\d/.test(link.marker))?.marker ?? '- ';
}

function contentOf(
  chain: Chain,
  change: Pick<Change, 'kind' | 'after' | 'source' | 'mixedLineEnds'>,
  marker: () => string,
) {
  const kind = change.kind as BlockKind;
  const text = change.after!;
  const ownMarker = kind === 'item' ? markerOf(change.source ?? '') : '';
  const isFaithful = change.source !== undefined && textOf(change.source, ownMarker) === text;
  const used = isFaithful ? ownMarker : kind === 'item' ? marker() : '';
  // Later lines must reach the item's own indent, or they would start another block.
  const hanging =
    used && /\n(?![ \t\n])/.test(text) ? text.replace(/\n(?!\n)/g, `\n${used.replace(/\S/g, ' ')}`) : text;
  const source = isFaithful
    ? restyled(chain, change, change.source!)
    : (used + hanging).replaceAll('\n', chain.document.lineEnd);
  const heading = kind === 'heading' ? parseDocument(text, 'markdown').blocks[0]?.heading : undefined;
  return { kind, text, source, heading, isTyped: !isFaithful, marker: used, print: fingerprint(keyOf(kind, text)) };
}

function copiesOf(chain: Chain, change: Change, text: string): readonly Link[] {
  return chain.original.get(fingerprint(keyOf(change.kind, text))) ?? [];
}

const isThere = (text: string) => (link: Link | undefined) => link?.state === 'kept' && link.text === text;
const applied = (link: Link): Outcome => ({
  state: 'applied',
  above: link.above?.text || undefined,
  below: link.below?.text || undefined,
});

/** A rewording whose target has been edited since still applies if the two changed different lines. */
function rewriteSuccessor(chain: Chain, change: Change): Outcome {
  const { kind, before, after } = change;
  if (after !== null && copiesOf(chain, change, after).length) return { state: 'already' };
  const link = successorOf(chain, change);
  if (!link) return after === null ? { state: 'already' } : { state: 'outdated', current: null };
  const isEdit = after !== null && link.kind === kind && blockSimilarity(before!, link.text) >= EDITED;
  const merged = isEdit ? mergeBlock(kind, before!, link.text, after) : null;
  if (merged === null) return { state: 'outdated', current: link.text };
  if (merged === link.text) return { state: 'already' };
  const occurrence = copiesOf(chain, change, link.text).indexOf(link);
  const place = change.place && { ...change.place, headings: link.headings, occurrence, copies: undefined };
  const rebased = { ...change, before: link.text, after: merged, source: link.marker + merged, place };
  return { ...rewriteLink(chain, rebased, link), rebased };
}

function rewrite(chain: Chain, change: Change): Outcome {
  const copies = copiesOf(chain, change, change.before!);
  const candidates = candidatesAmong(copies, change.place);
  const meant = copies[change.place?.occurrence ?? 0];
  // With one copy fewer than there was, the removal of a repeat has been done, and must not take the last one.
  if (!meant && copies.length && change.after === null && candidates.length === copies.length)
    return { state: 'already' };
  const link = [...candidates.filter((own) => own === meant), ...candidates].find(isThere(change.before!));
  return link ? rewriteLink(chain, change, link) : rewriteSuccessor(chain, change);
}

function rewriteLink(chain: Chain, change: Change, link: Link): Outcome {
  const marker = () => (hasMarker(link) ? link.marker : markerAt(chain, link.above!));
  if (change.after === null) unlink(link);
  else Object.assign(link, contentOf(chain, change, marker), { state: 'replaced' });
  return applied(link);
}

/** Adds the headings of a place that the file lacks, each where it takes no entry from another. */
function openHeadings(chain: Chain, place: Place): void {
  if (spotFor(chain, place, { kind: 'paragraph' })) return;
  const { depth, parent, spot: start } = deepestLeft(chain, place);
  let spot = start;
  const missing = place.headings.slice(depth);
  let level = parent?.heading!.level ?? (missing.length > 1 && !trailAt(spot).length ? 0 : 1);
  for (const title of missing) {
    level = Math.min(6, level + 1);
    const heading = contentOf(chain, { kind: 'heading', after: `${'#'.repeat(level)} ${title}` }, () => '');
    spot = insertBelow(endOfBranch(spot, level), newLink({ ...heading, state: 'added' }));
  }
}

function add(chain: Chain, change: Change): Outcome {
  const place = change.place ?? { headings: [], occurrence: 0, previous: [], next: [] };
  const copies = copiesOf(chain, change, change.after!);
  if (copies.filter(isThere(change.after!)).length > place.occurrence) return { state: 'already' };
  // What was pruned meanwhile must not come back as the second half of a move.
  if (change.moved && !copies.some((link) => link.state === 'removed' || link.state === 'replaced'))
    return { state: 'already' };
  if (change.kind === 'front-matter' && chain.top.below?.kind === 'front-matter')
    return { state: 'outdated', current: chain.top.below.text };

  const { kind, heading } = contentOf(chain, change, () => '');
  if (place.opensHeading) openHeadings(chain, place);
  const spot = spotFor(chain, place, { kind, heading });
  if (!spot) return { state: 'outdated', current: null, placeIsGone: true };
  const link = insertBelow(spot, newLink({ ...contentOf(chain, change, () => markerAt(chain, spot)), state: 'added' }));
  const continues = chain.lastAdded?.link === spot && `${chain.lastAdded.place.headings}` === `${place.headings}`;
  const headings = continues
    ? chain.lastAdded!.headings
    : trailAt(spot, heading?.level).map((own) => own.heading!.title);
  chain.lastAdded = { place, link, headings };
  const isRenamed = place.headings.length > 0 && headings.at(-1) !== place.headings.at(-1);
  return { ...applied(link), ...(isRenamed && { rebased: { ...change, place: { ...place, headings } } }) };
}

/** A Hermes file that is down to one entry has no `§` left, so the changes have a say. */
function syntaxFor(file: string, text: string, changes: readonly Change[]): Syntax {
  return changes.some(({ kind }) => kind === 'chunk') && !/^\s*(#|[-*] )/.test(text) ? 'hermes' : syntaxOf(file, text);
}

function edit(file: string, text: string | null, changes: readonly Change[], known?: Syntax) {
  const outcomes: Outcome[] = [];
  const each = (test: (change: Change) => boolean, apply: (change: Change) => Outcome) =>
    changes.forEach((change, index) => {
      if (!outcomes[index] && test(change)) outcomes[index] = apply(change);
    });
  each(
    ({ kind }) => kind === 'file',
    ({ before, after }) => {
      if (text !== before) return text === after ? { state: 'already' } : { state: 'outdated', current: text };
      text = after;
      return { state: 'applied' };
    },
  );
  if (changes.every(({ kind }) => kind === 'file')) return { text, outcomes, done: [] };

  const syntax = known ?? syntaxFor(file, text ?? '', changes);
  const chain = chainOf(parseDocument(text ?? '', syntax));
  each(
    ({ kind, before }) => kind !== 'layout' && before !== null,
    (change) => rewrite(chain, change),
  );
  each(
    ({ kind, after }) => kind !== 'layout' && after !== null,
    (change) => add(chain, change),
  );
  const done = changes.filter((change, index) => change.kind !== 'file' && outcomes[index]?.state === 'applied');
  if (done.length) text = render(chain, done);
  each(
    () => true,
    ({ source }) => {
      const previous = text;
      if (source !== undefined && text !== null)
        text = takeLayout(parseDocument(text, syntax), parseDocument(source, syntax));
      return { state: text === previous ? 'already' : 'applied' };
    },
  );
  return { text, outcomes, chain, done };
}

/**
 * Applies one file's changes to its text as it is now, which may be newer than they are. Every byte outside the
 * changed blocks stays, and a change whose target or place is gone is reported and left out. This is for looking;
 * a text that is to be kept comes from `applySafely`.
 */
export function applyChanges(file: string, before: string | null, changes: readonly Change[], known?: Syntax): Applied {
  const { text, outcomes } = edit(file, before, changes, known);
  return { text, outcomes };
}

/** Also says what the changes would do to the blocks that they do not name. */
export function applyAndCheck(
  file: string,
  before: string | null,
  changes: readonly Change[],
  known?: Syntax,
): Applied & Findings {
  const { text, outcomes, chain, done } = edit(file, before, changes, known);
  return {
    text,
    outcomes,
    ...(chain && text !== null && text !== before ? checkMeaning(file, chain, text, done) : { displaced: [] }),
  };
}

/** Refuses changes that would alter the meaning of anything else in the file. */
export function applySafely(file: string, before: string | null, changes: readonly Change[]): Applied {
  const { text, outcomes, harm } = applyAndCheck(file, before, changes);
  if (!harm) return { text, outcomes };
  throw new CoppiceError(
    'changes-meaning',
    `That would ${harm} in ${file}, so nothing was done.`,
    'Take the entries that belong together in one step, or edit the file.',
  );
}

/** Also refuses unless every change finds its target and its place. */
export function applyAll(file: string, before: string | null, changes: readonly Change[]): string | null {
  const { text, outcomes } = applySafely(file, before, changes);
  const at = outcomes.findIndex(({ state }) => state === 'outdated');
  if (at < 0) return text;
  if (!outcomes[at]!.placeIsGone)
    throw new CoppiceError(
      'changed',
      `${file} has changed since it was read.`,
      'Nothing was changed. Look at it again.',
    );
  throw new CoppiceError(
    'changes-meaning',
    `${file} would lack the ${changes[at]!.kind === 'row' ? 'table' : 'heading or lead-in'} that this belongs under, so nothing was done.`,
    'Take the two in one step, or add the text to the file yourself.',
  );
}
