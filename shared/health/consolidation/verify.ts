import { groupBy, unique } from '../../collections';
import { isMarkdown } from '../../markdown/file-kinds';
import { parseFile } from '../../markdown/parse';
import { wordingOf } from '../pairs/claim';
import { holdsPointer, pointersOf } from '../pointers';
import { referencesOf, resolveFrom } from '../references/references';
import { covers } from './covers';
import { logLineOf } from './log-lines';

export interface Rewrite {
  readonly file: string;
  readonly before: string;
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

const openingOf = (wording: string) => wording.split(' ', 1)[0]!;

function pageOf(path: string, text: string) {
  const entries = parseFile(path, text).entries.map((entry) => entry.text);
  return {
    path,
    text,
    entries: new Set(entries),
    byOpening: groupBy(
      entries.map((entry) => ({ entry, wording: wordingOf(entry) })),
      ({ wording }) => openingOf(wording),
    ),
    logs: groupBy(
      entries.flatMap((entry) => logLineOf(entry) ?? []),
      ({ event }) => event,
    ),
  };
}

type Page = ReturnType<typeof pageOf>;

/** The files that a reader gets to from one, by following what each names. */
function reachableFrom(file: string, open: (path: string) => Page | null): Page[] {
  const pages = new Set([open(file) ?? []].flat());
  for (const { path, entries } of pages) {
    for (const { target } of [...entries].flatMap(referencesOf)) {
      const parts = target.split('/');
      // `~/.agents/notes.md` names a file through wherever the memory is kept.
      const paths = target.startsWith('~/')
        ? parts.map((_, at) => parts.slice(at).join('/'))
        : [resolveFrom(path, target), target];
      const found = paths.find((candidate) => candidate !== null && open(candidate));
      if (found && pages.size < MAX_FILES) pages.add(open(found)!);
    }
  }
  return [...pages];
}

function isSaidIn(pages: readonly Page[], text: string): boolean {
  const [line, wording] = [logLineOf(text), wordingOf(text)];
  return pages.some(
    ({ entries, logs, byOpening }) =>
      entries.has(text) ||
      (line && logs.get(line.event)?.some(({ first, last }) => first <= line.first && last >= line.last)) ||
      byOpening
        .get(openingOf(wording))
        ?.some((other) => other.wording.startsWith(wording) && covers(other.entry, text)),
  );
}

/**
 * Gives a check of rewrites that works from texts alone, knowing nothing of how they were planned: which of a file's
 * entries and pointers can no longer be reached from it. `read` gives any file as it would be afterwards, or null.
 */
export function verifierOf(read: (file: string) => string | null): (rewrite: Rewrite) => Verification {
  const pages = new Map<string, Page | null>();
  const open = (path: string) => {
    if (!pages.has(path)) {
      const text = isMarkdown(path) ? read(path) : null;
      pages.set(path, text === null ? null : pageOf(path, text));
    }
    return pages.get(path)!;
  };
  return ({ file, before, alongside }) => {
    const entries = unique(parseFile(file, before).entries.map(({ text }) => text));
    const changed = entries.filter((text) => !open(file)?.entries.has(text));
    const linked = reachableFrom(file, open);
    const all = () => [...linked, ...alongside.flatMap((path) => open(path) ?? [])];
    const lostEntries = changed.filter((text) => !isSaidIn(linked, text) && !isSaidIn(all(), text));
    const lostPointers = unique(changed.flatMap(pointersOf)).filter((pointer) => {
      const holds = ({ text }: Page) => holdsPointer(text, pointer);
      return !linked.some(holds) && !all().some(holds);
    });
    const pointers = unique(entries.flatMap(pointersOf)).length;
    return {
      entries: entries.length - lostEntries.length,
      pointers: pointers - lostPointers.length,
      lostEntries,
      lostPointers,
    };
  };
}
