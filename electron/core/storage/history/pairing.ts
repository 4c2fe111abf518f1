import { groupBy, matchBest } from '#shared/collections';
import type { Hunk } from './patch';

/** A line that one commit removed or added. */
export interface ChangedLine {
  readonly wording: string;
  readonly hash: number;
  readonly file: number;
  readonly line: number;
  readonly hunk: Hunk;
  /** The line on the other side that it moved or was edited to, or from. */
  partner?: ChangedLine;
  words?: ReadonlySet<string>;
}

/** A rewrite of thousands of lines is compared only this far around each line's own place. */
const MOST_COMPARISONS = 250_000;

/** Any two sentences share these. */
const SMALL_WORDS = new Set('a an and are as at be by for i in is it my of on or that the this to with'.split(' '));

function join(removed: ChangedLine, added: ChangedLine): void {
  removed.partner = added;
  added.partner = removed;
}

/** Groups the lines that have no partner yet. */
export function unpairedBy<Key>(lines: readonly ChangedLine[], keyOf: (line: ChangedLine) => Key) {
  const unpaired = lines.filter(({ partner }) => !partner);
  return groupBy(unpaired, keyOf);
}

/** Pairs lines that have the same key, in order. */
export function pairMoves(
  removed: readonly ChangedLine[],
  added: readonly ChangedLine[],
  keyOf: (line: ChangedLine) => unknown,
): void {
  if (removed.length === 0) return;
  const waiting = unpairedBy([...removed].reverse(), keyOf);
  for (const line of added) {
    const source = line.partner ? undefined : waiting.get(keyOf(line))?.pop();
    if (source) join(source, line);
  }
}

/** The first five letters stand in for a stem. */
function wordsOf(line: ChangedLine): ReadonlySet<string> {
  line.words ??= new Set(
    line.wording
      .slice(0, 2000)
      .toLowerCase()
      .match(/[\p{Script=Han}\p{Script=Hiragana}\p{Script=Katakana}]|[\p{L}\p{N}]+/gu)
      ?.filter((word) => !SMALL_WORDS.has(word))
      .map((word) => word.slice(0, 5)),
  );
  return line.words;
}

function likeness(first: ReadonlySet<string>, second: ReadonlySet<string>): number {
  const [smaller, larger] = first.size < second.size ? [first, second] : [second, first];
  let shared = 0;
  for (const word of smaller) if (larger.has(word)) shared++;
  if (shared === 0) return 0;
  const overall = (2 * shared) / (first.size + second.size);
  // A short line that was only added to is still that line.
  return shared === smaller.size && shared > 1 ? Math.max(overall, 0.5) : overall;
}

/** Within each group, pairs the lines that are most alike first, down to the likeness given. */
export function pairEdits(
  removed: readonly ChangedLine[],
  added: readonly ChangedLine[],
  groupOf: (line: ChangedLine) => unknown,
  least: number,
): void {
  const sourcesByGroup = unpairedBy(removed, groupOf);
  if (sourcesByGroup.size === 0) return;
  for (const [group, targets] of unpairedBy(added, groupOf)) {
    const sources = sourcesByGroup.get(group) ?? [];
    const reach = Math.ceil(MOST_COMPARISONS / targets.length);
    const candidates: { source: ChangedLine; target: ChangedLine; score: number }[] = [];
    targets.forEach((target, place) => {
      const middle = Math.floor((place * sources.length) / targets.length);
      for (const source of sources.slice(Math.max(0, middle - reach), middle + reach)) {
        const score = likeness(wordsOf(source), wordsOf(target));
        if (score >= least) candidates.push({ source, target, score });
      }
    });
    candidates.sort((a, b) => b.score - a.score);
    for (const { source, target } of candidates) if (!source.partner && !target.partner) join(source, target);
  }
}

/** Pairs of a deleted and an added file, where at least half of the shorter one's lines went across. */
export function findRenames(deleted: readonly ChangedLine[], created: readonly ChangedLine[]): Map<number, number> {
  if (deleted.length === 0) return new Map();
  const holders = unpairedBy(deleted, ({ hash }) => hash);
  const sources = unpairedBy(deleted, ({ file }) => file);
  const candidates: { from: number; to: number; score: number }[] = [];
  for (const [to, lines] of unpairedBy(created, ({ file }) => file)) {
    const counts = new Map<number, number>();
    for (const { hash } of lines) {
      const holding = holders.get(hash) ?? [];
      // A line that is in scores of files, such as a template's heading, says nothing of which one this is.
      const files = holding.length > 50 ? [] : new Set(holding.map(({ file }) => file));
      for (const file of files) counts.set(file, (counts.get(file) ?? 0) + 1);
    }
    const common = lines.filter(({ hash }) => (holders.get(hash)?.length ?? 0) > 50).length;
    for (const [from, count] of counts) {
      const { length } = sources.get(from)!;
      const score = (count + common) / Math.max(length, lines.length);
      if ((count + common) * 2 >= Math.min(length, lines.length) && score >= 0.3) candidates.push({ from, to, score });
    }
  }
  return matchBest(candidates);
}
