import { groupBy, unique } from '../../collections';
import { isMarkdown } from '../../markdown/file-kinds';
import { parseFile } from '../../markdown/parse';
import { holdsPointer, pointersOf } from '../pointers';
import { referencesOf, resolveFrom } from '../references/references';
import { readSettings, textsAbove } from './setting';

export interface Rewrite {
  readonly file: string;
  readonly before: string;
  /** Files that whoever reads this one has always loaded too. */
  readonly alongside: readonly string[];
  /** Where entries may be kept although nothing links to it. */
  readonly archive?: string;
}

export interface Verification {
  /** How many distinct entries and pointers can still be reached. */
  readonly entries: number;
  readonly pointers: number;
  /** Entries that are now in the archive alone. */
  readonly archived: readonly string[];
  /** Entries whose words are found only under other headings, another lead-in or another table's head. */
  readonly displaced: readonly string[];
  /** Entries whose words are gone. */
  readonly lostEntries: readonly string[];
  readonly lostPointers: readonly string[];
}

const MAX_FILES = 300;

/** Every word, number and sign in order, less letter case, emphasis and the stops that end a clause. */
function spell(text: string): string {
  const bare = text
    .normalize()
    .toLowerCase()
    .replace(/\*\*|[.:](?=\**(?:\s|$))|[。：]/g, '');
  return bare.match(/[\p{L}\p{M}\p{N}]+|\S/gu)?.join(' ') ?? '';
}

function readPage(path: string, text: string) {
  const parsed = parseFile(path, text);
  const settings = readSettings(parsed);
  const entries = parsed.entries.map((entry) => ({
    text: entry.text,
    words: spell(entry.text),
    title: spell(settings[entry.first]!.title),
    above: textsAbove(settings[entry.first]!).map(spell),
  }));
  return { path, text, entries, byWords: groupBy(entries, ({ words }) => words) };
}

type Page = ReturnType<typeof readPage>;
type Placed = Page['entries'][number];

/** The files that a reader gets to from one, by following what each names. */
function reachableFrom(file: string, open: (path: string) => Page | null): Page[] {
  const pages = new Set([open(file) ?? []].flat());
  for (const { path, entries } of pages) {
    for (const { target } of entries.flatMap(({ text }) => referencesOf(text))) {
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

/** Whether a page has the entry under exactly what it was under. */
function holdsInPlace({ byWords }: Page, { words, above }: Placed): boolean {
  return (byWords.get(words) ?? []).some((copy) => copy.above.join('\n') === above.join('\n'));
}

/** Whether a page has the entry with all that it was under. A file that takes entries in adds headings of its own. */
function holdsMoved({ byWords }: Page, { words, above }: Placed): boolean {
  return (byWords.get(words) ?? []).some((copy) =>
    above.every((text) => ` ${copy.title} ${copy.above.join(' ')} `.includes(` ${text} `) || text === ''),
  );
}

/**
 * Gives a check of rewrites that works from texts alone: which of a file's entries, each in its setting, and which of its
 * pointers can no longer be reached from it. It knows nothing of dates, of likeness or of how a rewrite was planned, so
 * that no detector's mistake can be its mistake too. `read` gives any file as it would be afterwards, or null.
 */
export function verifierOf(read: (file: string) => string | null): (rewrite: Rewrite) => Verification {
  const pages = new Map<string, Page | null>();
  const open = (path: string) => {
    if (!pages.has(path)) {
      const text = isMarkdown(path) ? read(path) : null;
      pages.set(path, text === null ? null : readPage(path, text));
    }
    return pages.get(path)!;
  };
  return ({ file, before, alongside, archive }) => {
    const distinct = groupBy(readPage(file, before).entries, ({ text, above }) => [text, ...above].join('\0'));
    const entries = [...distinct.values()].map(([first]) => first!);
    const loaded = [file, ...alongside].flatMap((path) => open(path) ?? []);
    const linked = reachableFrom(file, open).filter((page) => !loaded.includes(page));
    const shelf = archive ? open(archive) : null;

    const gone = entries.filter(
      (entry) => !loaded.some((page) => holdsInPlace(page, entry)) && !linked.some((page) => holdsMoved(page, entry)),
    );
    const isArchived = (entry: Placed) => shelf !== null && holdsMoved(shelf, entry);
    const missing = gone.filter((entry) => !isArchived(entry));
    const isElsewhere = ({ words }: Placed) => [...loaded, ...linked].some(({ byWords }) => byWords.has(words));
    const pointers = unique(entries.flatMap(({ text }) => pointersOf(text)));
    const lostPointers = pointers.filter(
      (pointer) => ![...loaded, ...linked].some(({ text }) => holdsPointer(text, pointer)),
    );
    return {
      entries: entries.length - gone.length,
      pointers: pointers.length - lostPointers.length,
      archived: gone.filter(isArchived).map(({ text }) => text),
      displaced: missing.filter(isElsewhere).map(({ text }) => text),
      lostEntries: missing.filter((entry) => !isElsewhere(entry)).map(({ text }) => text),
      lostPointers,
    };
  };
}
