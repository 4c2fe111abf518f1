import { diffArrays } from 'diff';
import { diff3Merge } from 'node-diff3';
import { markerOf } from '../markdown/lines';
import type { Change } from './change';
import { wordsInOrder } from './similarity';

const linesOf = (text: string) => text.split(/(?<=\n)/);

/** Merges as git does: changes collide unless an untouched line lies between them. Null if any do. */
export function mergeLines(base: string, mine: string, theirs: string): string | null {
  const regions = diff3Merge(linesOf(mine), linesOf(base), linesOf(theirs), { excludeFalseConflicts: true });
  return regions.every(({ ok }) => ok) ? regions.flatMap(({ ok }) => ok).join('') : null;
}

type Take = 'mine' | 'theirs' | 'both';

/** The lines that one side put in the place of the base's lines from `from` up to `to`. */
interface Hunk {
  readonly from: number;
  to: number;
  readonly lines: string[];
}

function hunksOf(base: string[], side: string[]): Hunk[] {
  const hunks: Hunk[] = [];
  let at = 0;
  for (const { added, removed, value } of diffArrays(base, side)) {
    if ((added || removed) && hunks.at(-1)?.to !== at) hunks.push({ from: at, to: at, lines: [] });
    if (added) hunks.at(-1)!.lines.push(...value);
    else at += value.length;
    if (removed) hunks.at(-1)!.to = at;
  }
  // Lines that were reworded one for one are separate changes, of which the other side may have made some too.
  return hunks.flatMap((hunk) =>
    hunk.lines.length === hunk.to - hunk.from
      ? hunk.lines.map((line, step) => ({ from: hunk.from + step, to: hunk.from + step + 1, lines: [line] }))
      : hunk,
  );
}

/** The stretches of the base that either side changed. Hunks that share a line, or add at one spot, make one stretch. */
function stretchesOf(hunks: readonly Hunk[]): { from: number; to: number }[] {
  const stretches: { from: number; to: number }[] = [];
  for (const { from, to } of [...hunks].sort((a, b) => a.from - b.from || a.to - b.to)) {
    const last = stretches.at(-1);
    if (last && (from < last.to || (from === last.from && to === last.to))) last.to = Math.max(last.to, to);
    else stretches.push({ from, to });
  }
  return stretches;
}

/** What a side made of a stretch of the base. Undefined if it left it alone. */
function linesIn(base: readonly string[], hunks: readonly Hunk[], { from, to }: Pick<Hunk, 'from' | 'to'>) {
  const own = hunks.filter((hunk) =>
    from === to ? hunk.from === from && hunk.to === to : hunk.from < to && from < hunk.to,
  );
  if (!own.length) return undefined;
  const lines = own.flatMap((hunk, at) => [...base.slice(own[at - 1]?.to ?? from, hunk.from), ...hunk.lines]);
  return [...lines, ...base.slice(own.at(-1)!.to, to)];
}

/** How many sub-items both sides added alike before they part. */
function sharedOpening(own: readonly string[], other: readonly string[]): number {
  const parting = other.findIndex((line, at) => line !== own[at] || !markerOf(line));
  return parting < 0 ? other.length : parting;
}

/** Merges changes to different lines, even neighbouring ones. What both add at one spot is kept, mine first. */
function interleave(base: string[], mine: string[], theirs: string[], take: Take | undefined): string[] | null {
  const sides = [hunksOf(base, mine), hunksOf(base, theirs)];
  const merged: string[] = [];
  let at = 0;
  for (const stretch of stretchesOf(sides.flat())) {
    const [own, other] = sides.map((hunks) => linesIn(base, hunks, stretch));
    merged.push(...base.slice(at, stretch.from));
    at = stretch.to;
    if (!own || !other || own.join('\n') === other.join('\n')) merged.push(...(own ?? other!));
    // Two first lines make two entries, which is not for this merge to do.
    else if (stretch.from === stretch.to ? at > 0 : take === 'both' && stretch.from > 0)
      merged.push(...own, ...other.slice(sharedOpening(own, other)));
    else if (take === 'mine' || take === 'theirs') merged.push(...(take === 'mine' ? own : other));
    else return null;
  }
  return [...merged, ...base.slice(at)];
}

/** For each line, the nearest one above it that is indented less. The first line holds all the others. */
function parentsOf(lines: readonly string[]): Map<string, string> {
  const open: { line: string; depth: number }[] = [];
  const parents = new Map<string, string>();
  for (const line of lines.filter((own) => own.trim())) {
    const depth = open.length ? line.search(/\S/) : -1;
    while (open.length && open.at(-1)!.depth >= depth) open.pop();
    if (open.length) parents.set(line, open.at(-1)!.line);
    open.push({ line, depth });
  }
  return parents;
}

/** A wrong guess here would give a sub-item to another entry, so half of the words must be left, in their order. */
function isSurelyEdited(left: string, right: string): boolean {
  const [old, next] = [wordsInOrder(left), wordsInOrder(right)];
  const kept = diffArrays(old, next).reduce((sum, part) => sum + (part.added || part.removed ? 0 : part.count), 0);
  return 4 * kept >= old.length + next.length;
}

/** Whether each line that a side wrote is still under its parent, or under the other side's rewording of that. */
function keepsParents(base: readonly string[], side: readonly string[], merged: readonly string[]): boolean {
  const [old, own, left, now] = [new Set(base), new Set(side), new Set(merged), parentsOf(merged)];
  return [...parentsOf(side)].every(([line, parent]) => {
    const present = now.get(line) ?? parent;
    if (old.has(line) || present === parent) return true;
    return !left.has(parent) && !own.has(present) && isSurelyEdited(parent, present);
  });
}

/**
 * Merges two edits of one block's text by line; `take` decides the lines that both changed. Null if such lines are left
 * undecided, or if a sub-item would change its parent.
 */
export function mergeBlock(
  kind: Change['kind'],
  base: string,
  mine: string,
  theirs: string,
  take?: Take,
): string | null {
  // Two values for one key are not both to be kept.
  if (kind === 'front-matter') return mergeLines(base, mine, theirs);
  const [old, ...sides] = [base.split('\n'), mine.split('\n'), theirs.split('\n')];
  const merged = interleave(old, ...sides, take);
  return merged && sides.every((side) => keepsParents(old, side, merged)) ? merged.join('\n').trim() || null : null;
}
