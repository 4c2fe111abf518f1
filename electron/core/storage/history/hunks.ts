import { diffArrays } from 'diff';
import type { Hunk } from './patch';

/** Past this, the changed middle is given as one hunk. Replay still matches its unchanged lines by their text. */
const LONGEST_EDIT = 600;

function linesIn(text: string): string[] {
  return text === '' ? [] : text.replace(/\n$/, '').split('\n');
}

/** The hunks that `git diff` would give. */
export function hunksBetween(before: string, after: string): Hunk[] {
  const older = linesIn(before);
  const newer = linesIn(after);
  const shortest = Math.min(older.length, newer.length);
  let start = 0;
  while (start < shortest && older[start] === newer[start]) start++;
  let tail = 0;
  while (tail < shortest - start && older.at(-1 - tail) === newer.at(-1 - tail)) tail++;
  const removed = older.slice(start, older.length - tail);
  const added = newer.slice(start, newer.length - tail);
  const hunkAt = (oldLine: number, newLine: number): Hunk => ({
    above: older[oldLine - 2] ?? null,
    oldLine,
    newLine,
    removed: [],
    added: [],
  });
  if (removed.length + added.length === 0) return [];
  const parts = removed.length > 0 && added.length > 0 && diffArrays(removed, added, { maxEditLength: LONGEST_EDIT });
  if (!parts) return [{ ...hunkAt(start + 1, start + 1), removed, added }];

  const hunks: Hunk[] = [];
  let oldLine = start + 1;
  let newLine = start + 1;
  let open = false;
  for (const part of parts) {
    const changed = part.added || part.removed;
    if (changed && !open) hunks.push(hunkAt(oldLine, newLine));
    if (changed) for (const line of part.value) hunks.at(-1)![part.added ? 'added' : 'removed'].push(line);
    if (!part.added) oldLine += part.count;
    if (!part.removed) newLine += part.count;
    open = changed;
  }
  return hunks;
}
