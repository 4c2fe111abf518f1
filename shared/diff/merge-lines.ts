import { diffArrays } from 'diff';
import { diff3Merge } from 'node-diff3';
import type { Change } from './change';

const linesOf = (text: string) => text.split(/(?<=\n)/);

/** Merges as git does: changes collide unless an untouched line lies between them. Null if any do. */
export function mergeLines(base: string, mine: string, theirs: string): string | null {
  const regions = diff3Merge(linesOf(mine), linesOf(base), linesOf(theirs), { excludeFalseConflicts: true });
  return regions.every(({ ok }) => ok) ? regions.flatMap(({ ok }) => ok).join('') : null;
}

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

/** Merges changes to different lines, even neighbouring ones. What both add at one spot is kept, mine first. */
function interleave(base: string[], mine: string[], theirs: string[]): string[] | null {
  const hunks = [...hunksOf(base, mine), ...hunksOf(base, theirs)].sort((a, b) => a.from - b.from || a.to - b.to);
  const merged: string[] = [];
  let last: Hunk = { from: 0, to: 0, lines: [] };
  for (const hunk of hunks) {
    const isSameSpan = hunk.from === last.from && hunk.to === last.to;
    if (isSameSpan && hunk.lines.join('\n') === last.lines.join('\n') && last.to + last.lines.length > 0) continue;
    if (hunk.from < last.to) return null;
    merged.push(...base.slice(last.to, hunk.from), ...hunk.lines);
    last = hunk;
  }
  return [...merged, ...base.slice(last.to)];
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

/** Whether each line that a side wrote is still under its parent, or under the other side's rewording of that. */
function keepsParents(base: readonly string[], side: readonly string[], merged: readonly string[]): boolean {
  const [old, own, left, now] = [new Set(base), new Set(side), new Set(merged), parentsOf(merged)];
  return [...parentsOf(side)].every(([line, parent]) => {
    const present = now.get(line) ?? parent;
    return old.has(line) || present === parent || (!left.has(parent) && !own.has(present));
  });
}

/** Merges two edits of one block's text by line. Null if they collide, or if a sub-item would change its parent. */
export function mergeBlock(kind: Change['kind'], base: string, mine: string, theirs: string): string | null {
  // Two values for one key are not both to be kept.
  if (kind === 'front-matter') return mergeLines(base, mine, theirs);
  const [old, ...sides] = [base.split('\n'), mine.split('\n'), theirs.split('\n')];
  const merged = interleave(old, ...sides);
  return merged && sides.every((side) => keepsParents(old, side, merged)) ? merged.join('\n').trim() || null : null;
}
