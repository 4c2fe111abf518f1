import { diff3Merge } from 'node-diff3';
import { isMarkdown } from '../markdown/file-kinds';
import { parseDocument } from '../markdown/parse';
import { EDITED, similarity } from './similarity';
import { applyChanges } from './apply';
import { type Change, keyOf } from './change';
import { commonSyntax, diffBlocks } from './diff';

/** One block, or one whole file, that the two sides changed in different ways. Null stands for "not there". */
export interface Collision {
  readonly kind: Change['kind'];
  readonly headings: readonly string[];
  readonly base: string | null;
  readonly mine: string | null;
  readonly theirs: string | null;
}

export type Settlement = 'mine' | 'theirs' | 'both' | { readonly text: string };

export interface Merged {
  /** Holds my side of every collision that is left, and never a marker. */
  readonly text: string | null;
  readonly collisions: readonly Collision[];
}

type Settle = (collision: Collision) => Settlement | undefined;

function mergeLines(base: string, mine: string, theirs: string): string | null {
  const lines = (text: string) => text.split(/(?<=\n)/);
  const regions = diff3Merge(lines(mine), lines(base), lines(theirs), { excludeFalseConflicts: true });
  return regions.every(({ ok }) => ok) ? regions.flatMap(({ ok }) => ok).join('') : null;
}

function mergeWhole(base: string | null, mine: string | null, theirs: string | null, settle?: Settle): Merged {
  const merged = base !== null && mine !== null && theirs !== null ? mergeLines(base, mine, theirs) : null;
  if (merged !== null) return { text: merged, collisions: [] };
  const collision: Collision = { kind: 'file', headings: [], base, mine, theirs };
  const choice = settle?.(collision);
  if (!choice) return { text: mine, collisions: [collision] };
  const both = mine === null || theirs === null ? (mine ?? theirs) : mine + (mine.endsWith('\n') ? '' : '\n') + theirs;
  return { text: typeof choice === 'object' ? choice.text : { mine, theirs, both }[choice], collisions: [] };
}

const targetOf = ({ kind, before, place }: Change) =>
  kind === 'front-matter' ? kind : before === null ? null : `${place?.occurrence}:${keyOf(kind, before)}`;

/** The diff pairs whatever stands in the same spot, but an unrelated text there is a removal and an addition. */
const isUnrelated = ({ before, after }: Change) =>
  before !== null && after !== null && similarity(before, after) < EDITED;
const asAddition = (change: Change, after = change.after): Change => ({
  ...change,
  before: null,
  after,
  place: { ...change.place!, occurrence: 0 },
});

/** What to do to my text about their change, given my own change to the same block; null if they collide. */
function reconcile(ours: Change | undefined, theirs: Change): Change[] | null {
  if (!ours || (ours.moved && !theirs.moved)) return [theirs];
  if (theirs.moved || ours.after === theirs.after) return [];
  if (ours.after === null && isUnrelated(theirs)) return [asAddition(theirs)];
  if (theirs.after === null && isUnrelated(ours)) return [];
  if (theirs.kind !== 'front-matter' || ours.after === null || theirs.after === null) return null;
  const merged = mergeLines(theirs.before ?? '', ours.after, theirs.after);
  return merged === null ? null : [{ ...theirs, before: ours.after, after: merged }];
}

function settled(ours: Change, theirs: Change, choice: Settlement): Change[] {
  if (choice === 'mine' || (choice === 'both' && theirs.after === null)) return [];
  const after = typeof choice === 'object' ? choice.text.trim() || null : theirs.after;
  if (ours.after === null || (choice === 'both' && theirs.kind !== 'front-matter'))
    return after === null ? [] : [asAddition(theirs, after)];
  return [
    {
      ...theirs,
      kind: theirs.after === null ? ours.kind : theirs.kind,
      before: ours.after,
      after,
      place: { ...theirs.place!, occurrence: 0 },
    },
  ];
}

/** Merges three ways: Markdown by entry, other text by line. A collision that `settle` answers is not reported. */
export function mergeText(
  file: string,
  base: string | null,
  mine: string | null,
  theirs: string | null,
  settle?: Settle,
): Merged {
  if (mine === theirs || base === theirs) return { text: mine, collisions: [] };
  if (base === mine) return { text: theirs, collisions: [] };
  if (mine === null || theirs === null || !isMarkdown(file)) return mergeWhole(base, mine, theirs, settle);

  const syntax = commonSyntax(file, base, mine, theirs);
  const original = parseDocument(base ?? '', syntax);
  const changesTo = (text: string) => diffBlocks(file, original, parseDocument(text, syntax));
  const byTarget = new Map(changesTo(mine).map((change) => [targetOf(change), change]));
  byTarget.delete(null);

  const collisions: Collision[] = [];
  const incoming = changesTo(theirs).flatMap((change) => {
    const ours = byTarget.get(targetOf(change));
    const agreed = reconcile(ours, change);
    if (agreed) return agreed;
    const collision = {
      kind: change.kind,
      headings: change.place!.headings,
      base: change.before,
      mine: ours!.after,
      theirs: change.after,
    };
    const choice = settle?.(collision);
    if (!choice) collisions.push(collision);
    return choice ? settled(ours!, change, choice) : [];
  });
  const { text, outcomes } = applyChanges(file, mine, incoming, syntax);
  outcomes.forEach(({ state, current = null }, index) => {
    const { kind, place, before, after } = incoming[index]!;
    if (state === 'outdated')
      collisions.push({ kind, headings: place!.headings, base: before, mine: current, theirs: after });
  });
  return { text, collisions };
}
