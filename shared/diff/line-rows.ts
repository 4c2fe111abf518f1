import { diffArrays } from 'diff';
import type { Piece } from './words';

/** A line of a diff, with its number on each side that has it. */
export interface LineRow extends Piece {
  readonly before: number | null;
  readonly after: number | null;
}

/** Stands for unchanged lines that are far from any change. */
export interface SkippedRows {
  readonly kind: 'skipped';
  readonly count: number;
}

const MOST_EDITS = 1500;
const CONTEXT = 3;

const linesOf = (text: string) => text.match(/[^\n]*\n|[^\n]+/g) ?? [];

function allRows(before: string, after: string): LineRow[] {
  const [old, next] = [linesOf(before), linesOf(after)];
  const parts = diffArrays([...old], [...next], { maxEditLength: MOST_EDITS }) ?? [
    { value: old, removed: true, added: false },
    { value: next, removed: false, added: true },
  ];
  const count = { before: 0, after: 0 };
  return parts.flatMap(({ value, added, removed }) =>
    value.map((line) => ({
      kind: added ? 'added' : removed ? 'removed' : 'same',
      text: line.replace(/\r?\n$/, ''),
      before: added ? null : ++count.before,
      after: removed ? null : ++count.after,
    })),
  );
}

/** A unified diff, as rows to draw. Lines that differ only in how they end count as changed. */
export function lineRows(before: string, after: string): (LineRow | SkippedRows)[] {
  const rows = allRows(before, after);
  const shown: (LineRow | SkippedRows)[] = [];
  rows.forEach((row, index) => {
    const near = rows.slice(Math.max(0, index - CONTEXT), index + CONTEXT + 1).some(({ kind }) => kind !== 'same');
    const last = shown.at(-1);
    if (near) shown.push(row);
    else if (last?.kind === 'skipped') shown[shown.length - 1] = { kind: 'skipped', count: last.count + 1 };
    else shown.push({ kind: 'skipped', count: 1 });
  });
  return shown;
}
