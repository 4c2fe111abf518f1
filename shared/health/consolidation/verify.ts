import { groupBy, unique } from '../../collections';
import { isMarkdown } from '../../markdown/file-kinds';
import { parseFile } from '../../markdown/parse';
import { wordingOf } from '../claim';
import { holdsPointer, pointersOf } from '../pointers';
import { referencesOf, resolveFrom } from '../references';
import { covers } from './covers';
import { logLineOf } from './log-lines';

export interface Rewrite {
  readonly file: string;
  readonly before: string;
  /** Reads any file of the memory as it would be afterwards; null if there is none. */
  readonly read: (file: string) => string | null;
  /** Files that whoever reads this one has always loaded too. */
  readonly alongside: readonly string[];
}

export interface Verification {
  /** How many distinct entries and pointers can still be reached. */
  readonly entries: number;
  readonly pointers: number;
  readonly lostEntries: readonly string[];
  readonly lostPointers: readonly string[];
}

const MAX_FILES = 300;

/** The files that a reader gets to from one, by following what each names. */
function reachableFrom({ file, read, alongside }: Rewrite): Map<string, string> {
  const texts = new Map<string, string>();
  const waiting = new Set([file]);
  for (const path of waiting) {
    const text = isMarkdown(path) ? read(path) : null;
    if (text === null) continue;
    if (texts.set(path, text).size >= MAX_FILES) break;
    for (const { target } of parseFile(path, text).entries.flatMap((entry) => referencesOf(entry.text))) {
      const parts = target.split('/');
      // `~/.agents/notes.md` names a file through wherever the memory is kept.
      const paths = target.startsWith('~/')
        ? parts.map((_, at) => parts.slice(at).join('/'))
        : [resolveFrom(path, target), target];
      const found = paths.find((candidate) => candidate !== null && isMarkdown(candidate) && read(candidate) !== null);
      if (found) waiting.add(found);
    }
  }
  for (const path of alongside) texts.set(path, read(path) ?? '');
  return texts;
}

/**
 * Checks a rewrite of one file from its texts alone, knowing nothing of how it was planned: which of its entries
 * and pointers can no longer be reached from it.
 */
export function verifyRewrite(rewrite: Rewrite): Verification {
  const texts = reachableFrom(rewrite);
  const reachable = [...texts].flatMap(([path, text]) => parseFile(path, text).entries.map((entry) => entry.text));
  const byOpening = groupBy(reachable, (text) => wordingOf(text).split(' ', 1)[0]);
  const exact = new Set(reachable);
  const logs = groupBy(
    reachable.flatMap((text) => logLineOf(text) ?? []),
    ({ event }) => event,
  );
  const isReached = (text: string) => {
    if (exact.has(text)) return true;
    const line = logLineOf(text);
    if (line && logs.get(line.event)?.some(({ first, last }) => first <= line.first && last >= line.last)) return true;
    return byOpening.get(wordingOf(text).split(' ', 1)[0])?.some((other) => covers(other, text)) === true;
  };
  const entries = unique(parseFile(rewrite.file, rewrite.before).entries.map(({ text }) => text));
  const lostEntries = entries.filter((text) => !isReached(text));
  const pointers = unique(entries.flatMap(pointersOf));
  const atRisk = unique(entries.filter((text) => !exact.has(text)).flatMap(pointersOf));
  const lostPointers = atRisk.filter((pointer) => ![...texts.values()].some((text) => holdsPointer(text, pointer)));
  return {
    entries: entries.length - lostEntries.length,
    pointers: pointers.length - lostPointers.length,
    lostEntries,
    lostPointers,
  };
}
