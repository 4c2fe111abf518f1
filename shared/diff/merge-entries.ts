import type { Document } from '../markdown/document';
import { markerOf } from '../markdown/lines';
import { parseDocument } from '../markdown/parse';
import { applyAndCheck } from './apply';
import { type Change, fingerprint, keyOf } from './change';
import type { Collision, Merged, Settle, Settlement } from './collision';
import { diffBlocks } from './diff';
import { removal, restoration } from './entry-changes';
import { carryLayout } from './layout';
import { revivesLine, type Versions } from './line-check';
import { mergeBlock } from './merge-lines';
import { anchorOf, outlineOf, reopening } from './place';
import { blockSimilarity, EDITED } from './similarity';

type Side = 'mine' | 'theirs';

const targetOf = ({ kind, before, place }: Change) =>
  kind === 'front-matter' ? kind : before === null ? null : `${place?.occurrence}:${keyOf(kind, before)}`;

/** The diff pairs whatever stands in the same spot, but an unrelated text there is a removal and an addition. */
const isUnrelated = ({ before, after }: Change) =>
  before !== null && after !== null && blockSimilarity(before, after) < EDITED;
const asAddition = (change: Change, after = change.after): Change => ({
  ...change,
  before: null,
  after,
  place: { ...change.place!, occurrence: 0 },
});

/** Their change, aimed at what I made of the same block. */
const aimedAt = (ours: Change, theirs: Change, after: string | null): Change => ({
  ...theirs,
  kind: theirs.after === null ? ours.kind : theirs.kind,
  before: ours.after,
  after,
  place: { ...theirs.place!, occurrence: 0, copies: undefined },
});

/** The change that gives my block their lines too; null if they collide. A choice decides only the lines in dispute. */
function blended(ours: Change, theirs: Change, take?: Extract<Settlement, string>): Change[] | null {
  if (ours.after === null || theirs.after === null) return null;
  const merged = mergeBlock(theirs.kind, theirs.before ?? '', ours.after, theirs.after, take);
  if (merged === null) return null;
  const source = (theirs.kind === 'item' ? markerOf(theirs.source!) : '') + merged;
  return merged === ours.after ? [] : [{ ...aimedAt(ours, theirs, merged), source }];
}

/** What to do to my text about their change, given my own change to the same block; null if they collide. */
function reconcile(ours: Change | undefined, theirs: Change): Change[] | null {
  if (!ours || (ours.moved && !theirs.moved)) return [theirs];
  if (ours.after === theirs.after) return [];
  if (theirs.moved) return [aimedAt(ours, theirs, null)];
  if (ours.after === null) return isUnrelated(theirs) ? [asAddition(theirs)] : null;
  if (theirs.after === null) return isUnrelated(ours) ? [] : null;
  return blended(ours, theirs);
}

function settled(ours: Change, theirs: Change, choice: Settlement): Change[] {
  const blend = typeof choice === 'string' && blended(ours, theirs, choice);
  if (blend) return blend;
  if (choice === 'mine' || (choice === 'both' && theirs.after === null)) return [];
  const after = typeof choice === 'object' ? choice.text.trim() || null : theirs.after;
  if (ours.after === null || (choice === 'both' && theirs.kind !== 'front-matter'))
    return after === null ? [] : [asAddition(theirs, after)];
  return [aimedAt(ours, theirs, after)];
}

/** Their changes, as they are to be made in my text. */
function incomingChanges(own: readonly Change[], theirs: readonly Change[], ask: Settle): Change[] {
  const byTarget = new Map(own.map((change) => [targetOf(change), change]));
  byTarget.delete(null);
  const editsOfMoved = new Map<string | null, Change>();
  for (const change of theirs.filter(({ moved }) => moved)) {
    const ours = byTarget.get(targetOf(change));
    if (ours?.after) editsOfMoved.set(change.before, ours);
  }
  return theirs.flatMap((change) => {
    // A block that they moved arrives in my wording.
    const edit = change.moved && change.before === null && editsOfMoved.get(change.after);
    if (edit) return [{ ...change, kind: edit.kind, after: edit.after, source: edit.source }];
    const ours = byTarget.get(targetOf(change));
    const agreed = reconcile(ours, change);
    if (agreed) return agreed;
    const { kind, place, before: base, after } = change;
    const choice = ask({ kind, headings: place!.headings, base, mine: ours!.after, theirs: after });
    return choice ? settled(ours!, change, choice).map(reopening) : [];
  });
}

const titleOf = (heading: string | null) => parseDocument(heading!, 'markdown').blocks[0]?.heading?.title;

/** Names a change's headings and neighbours as the other side has reworded them. */
function followingEdits(other: Document, changes: readonly Change[]): (change: Change) => Change {
  const edits = changes.filter(({ before, after }) => before !== null && after !== null);
  const titles = new Map(
    edits.flatMap(({ kind, before, after }) => (kind === 'heading' ? [[titleOf(before), titleOf(after)]] : [])),
  );
  for (const { heading } of other.blocks) titles.delete(heading?.title);
  const printOf = (kind: Change['kind'], text: string | null) => fingerprint(keyOf(kind, text!));
  const anchors = new Map(
    edits
      .filter(({ kind, before, after }) => kind === 'heading' || blockSimilarity(before!, after!) >= EDITED)
      .map(({ kind, before, after, place }) => [
        anchorOf({ print: printOf(kind, before), occurrence: place!.occurrence }),
        printOf(kind, after),
      ]),
  );
  const follow = (anchor: string) => anchors.get(anchor) ?? anchor;
  return (change) => {
    const place = change.place!;
    return {
      ...change,
      joins: change.joins?.map(([above, below, gap]) => [follow(above), follow(below), gap]),
      place: {
        ...place,
        headings: place.headings.map((title) => titles.get(title) ?? title),
        previous: place.previous.map(follow),
        next: place.next.map(follow),
        mates: place.mates?.map(follow),
        opener: place.opener && follow(place.opener),
      },
    };
  };
}

/**
 * Makes their changes in my text. A block that only I have goes with its section, wherever their changes take that.
 * Gives the changes that found no target or no place, each with the side whose text it is.
 */
function combine(
  file: string,
  { mine, theirs }: Versions,
  own: readonly Change[],
  others: readonly Change[],
  incoming: readonly Change[],
) {
  const removedThere = new Set(others.filter(({ after, moved }) => after === null && !moved).map(targetOf));
  const onlyMine = new Map(
    own
      .filter((change) => change.before === null || removedThere.has(targetOf(change)))
      .map((change) => [change.after, change]),
  );
  let result = applyAndCheck(file, mine.text, incoming, mine.syntax);
  const spans = result.displaced
    .filter(({ index }) => onlyMine.has(mine.blocks[index]!.text))
    .map(({ index }) => ({ first: index, last: index }));
  const lifted = spans.flatMap((span) => [
    ...removal(file, mine, span),
    ...restoration(file, mine, span).map(followingEdits(theirs, others)),
  ]);
  const changes = [...incoming, ...lifted];
  if (lifted.length) result = applyAndCheck(file, mine.text, changes, mine.syntax);
  const failed = changes.flatMap((change, at) => {
    const outcome = result.outcomes[at]!;
    const side: Side = at < incoming.length ? 'theirs' : 'mine';
    // What was moved, or has been asked about as an edit against a removal, is known to be wanted.
    const written = onlyMine.get(change.after);
    const isWanted =
      side === 'mine'
        ? written && written.before !== null && !isUnrelated(written)
        : change.moved || change.place?.opensHeading;
    return outcome.state === 'outdated' ? [{ ...outcome, change, side, isWanted }] : [];
  });
  return { ...result, failed };
}

/** The changes that put a block back with the lead-in and table head that it has on its own side. */
function withOpeners(file: string, side: Document, change: Change, after: string): Change[] {
  const index = side.blocks.findIndex(({ text }) => text === change.after);
  const openers = (outlineOf(side).frames[index] ?? []).filter((frame) => !side.blocks[frame]!.heading);
  const span = { first: openers[0] ?? 0, last: openers.at(-1) ?? -1 };
  return [...restoration(file, side, span), { ...change, after, moved: undefined }].map(reopening);
}

/** Whether an entry that a side wrote under a heading of its own making has ended up under another. */
function straysFromNewHeading(changes: readonly Change[], merged: Document): boolean {
  const added = changes.filter(({ before, moved }) => before === null && !moved);
  const titles = new Set(added.flatMap(({ kind, after }) => (kind === 'heading' ? titleOf(after) : [])));
  if (titles.size === 0) return false;
  const texts = new Set<string | null>(merged.blocks.map(({ text }) => text));
  const placed = new Set(merged.blocks.map(({ text, headings }) => JSON.stringify([headings.at(-1), text])));
  return added.some(({ kind, after, place }) => {
    const title = place!.headings.at(-1);
    return kind !== 'heading' && titles.has(title) && texts.has(after) && !placed.has(JSON.stringify([title, after]));
  });
}

/** Merges block by block. Null if that would change the meaning of another block, or bring back a removed line. */
export function mergeEntries(file: string, versions: Versions, settle?: Settle): Merged | null {
  const { base, mine, theirs } = versions;
  const collisions: Collision[] = [];
  let wasAsked = false;
  const ask: Settle = (collision) => {
    wasAsked = true;
    return settle?.(collision) ?? void collisions.push(collision);
  };
  const [own, others] = [diffBlocks(file, base, mine), diffBlocks(file, base, theirs)];
  const incoming = incomingChanges(own, others, ask).map(followingEdits(mine, own));
  let { text, harm, failed } = combine(file, versions, own, others, incoming);

  for (const { side, change, placeIsGone, isWanted, current = null } of failed) {
    const { kind, place, before, after } = change;
    const common = { kind, headings: place!.headings, base: before };
    if (!placeIsGone) {
      collisions.push({ ...common, mine: current, theirs: after });
      continue;
    }
    const collision = { ...common, mine: null, theirs: null, [side]: after, placeIsGone };
    const choice = isWanted ? side : (ask(collision) ?? 'mine');
    const kept = typeof choice === 'object' ? choice.text.trim() : (choice === side || choice === 'both') && after;
    if (!kept) continue;
    const put = applyAndCheck(file, text, withOpeners(file, versions[side], change, kept), mine.syntax);
    if (put.outcomes.some(({ state }) => state === 'outdated')) return null;
    [text, harm] = [put.text, harm ?? put.harm];
  }
  const merged = parseDocument(text!, mine.syntax);
  if (harm || [own, others].some((changes) => straysFromNewHeading(changes, merged))) return null;
  if (!wasAsked && !collisions.length && revivesLine(versions, merged)) return null;
  for (const side of [theirs, mine]) text &&= carryLayout(parseDocument(text, mine.syntax), base, side);
  return text === null ? null : { text, collisions };
}
