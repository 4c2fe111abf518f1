import assert from 'node:assert/strict';
import type { Random } from '#core/testing/seeded-random';

const WORDS =
  `tests releases commas meetings backups reviews budgets travel linting invoices fonts branches mornings tickets
  drafts servers charts quotes lunches deadlines imports logs passports bicycles footnotes queues tables demos`.split(
    /\s+/,
  );

/** A line keeps its key through every rewording, and each wording ends in a number of its own. */
export const keyOf = (line: string) => /\bk\d+\b/.exec(line)?.[0] ?? '';
export const linesIn = (text: string | null): string[] => text?.match(/\bk\d+: [a-z ]+\(\d+\)/g) ?? [];
export const headingsIn = (text: string) => Array.from(text.matchAll(/^## (.*)$/gm), (match) => match[1]!);

/** What one action did to the lines. */
export interface Effect {
  readonly wrote?: readonly string[];
  readonly removed?: readonly string[];
}

/** A change to one file, for someone who edits its text. */
export interface Edit extends Effect {
  readonly text: string;
}

export type TextModel = ReturnType<typeof createTextModel>;

/** Makes up headings, entries and sub-items, and knows which must be left, and where, once everyone has synced. */
export function createTextModel({ pick }: Random) {
  let serial = 0;
  const words = (length: number) => Array.from({ length }, () => pick(WORDS)).join(' ');
  /** By title, the first title that its section had. */
  const sections = new Map<string, string>();
  /** By key, its section, or the key of its entry. */
  const homes = new Map<string, string>();
  const [written, removed] = [new Set<string>(), new Set<string>()];
  /** Lines that may rightly be there or not, such as one that the person kept in a conflict and a third side removed. */
  const disputed = new Set<string>();

  function newHeading(replacing?: string): string {
    const title = `On ${words(2)} ${++serial}`;
    sections.set(title, sections.get(replacing ?? '') ?? title);
    return title;
  }

  /** `under` is a heading's title or an entry. */
  function newLine(under: string): string {
    const line = `k${++serial}: ${words(5)} (${serial})`;
    homes.set(keyOf(line), sections.get(under) ?? keyOf(under));
    return line;
  }

  const reword = (line: string) => line.replace(/\w+ \(\d+\)$/, `${words(1)} (${++serial})`);

  function newFile(title: string): string {
    const section = (heading: string) => {
      const [first, second] = [newLine(heading), newLine(heading)];
      return `## ${heading}\n\n- ${first}\n  - ${newLine(first)}\n  - ${newLine(first)}\n- ${second}\n`;
    };
    const text = [`# ${title}\n`, ...[newHeading(), newHeading(), newHeading()].map(section)].join('\n');
    apply({ wrote: linesIn(text) });
    return text;
  }

  function apply(effect: Effect): void {
    for (const line of effect.wrote ?? []) written.add(line);
    for (const line of effect.removed ?? []) {
      removed.add(line);
      disputed.delete(line);
    }
  }

  /** The person chose one side of a conflict. The other side's changes to lines that were not in dispute may survive. */
  function choose(base: string | null, winner: string | null, loser: string | null): void {
    const [before, kept, lost] = [linesIn(base), linesIn(winner), linesIn(loser)];
    const versionIn = (lines: string[], line: string) => lines.find((own) => keyOf(own) === keyOf(line));
    for (const line of lost.filter((own) => !kept.includes(own)))
      (winner !== null && versionIn(kept, line) === versionIn(before, line) ? disputed : removed).add(line);
    for (const line of kept) if (before.includes(line) && !lost.includes(line)) disputed.add(line);
  }

  /** Throws unless the files hold each line that must be left, once, in its place, and no other. */
  function check(texts: readonly string[]): { lines: number; disputed: number } {
    const left: string[] = [];
    let [section, entry] = ['', ''];
    for (const row of texts.flatMap((text) => text.split('\n'))) {
      const [line] = linesIn(row);
      if (row.startsWith('#')) [section, entry] = [sections.get(row.slice(3)) ?? '', ''];
      if (row.startsWith('- ')) entry = keyOf(row);
      if (!line) continue;
      assert.equal(row.startsWith('- ') ? section : entry, homes.get(keyOf(line)), `moved: ${line}`);
      left.push(line);
    }
    const isDue = (line: string) => written.has(line) && !removed.has(line);
    const keys = left.map(keyOf);
    assert.deepEqual(
      {
        lost: [...written].filter((line) => isDue(line) && !disputed.has(line) && !left.includes(line)),
        revived: left.filter((line) => !isDue(line) && !disputed.has(line)),
        doubled: keys.filter((key, index) => keys.indexOf(key) !== index),
      },
      { lost: [], revived: [], doubled: [] },
    );
    return { lines: written.size, disputed: disputed.size };
  }

  /** An entry with its sub-items, as the file has it. */
  const pickEntry = (text: string) => pick(text.match(/^- .*\n(?: {2}- .*\n)*/gm) ?? []);

  const edits = {
    add(text: string): Edit | undefined {
      const heading = pick(headingsIn(text));
      const end = heading && new RegExp(`^## ${heading}\\n(?:\\n*(?: *- .*\\n))*`, 'm');
      const line = heading && newLine(heading);
      return end && line ? { text: text.replace(end, `$&- ${line}\n`), wrote: [line] } : undefined;
    },
    reword(text: string): Edit | undefined {
      const old = pick(linesIn(text));
      const line = old && reword(old);
      return old && line ? { text: text.replace(old, line), wrote: [line], removed: [old] } : undefined;
    },
    prune(text: string): Edit | undefined {
      const entry = pickEntry(text);
      return entry ? { text: text.replace(entry, ''), removed: linesIn(entry) } : undefined;
    },
    addSubItem(text: string): Edit | undefined {
      const entry = pickEntry(text);
      const line = entry && newLine(entry);
      return entry && line ? { text: text.replace(entry, `$&  - ${line}\n`), wrote: [line] } : undefined;
    },
    removeSubItem(text: string): Edit | undefined {
      const row = pick(text.match(/^ {2}- .*\n/gm) ?? []);
      return row ? { text: text.replace(row, ''), removed: linesIn(row) } : undefined;
    },
    renameHeading(text: string): Edit | undefined {
      const old = pick(headingsIn(text));
      return old ? { text: text.replace(`## ${old}\n`, `## ${newHeading(old)}\n`) } : undefined;
    },
  };

  return {
    edits,
    newFile,
    newLine,
    reword,
    newName: () => `notes/${pick(WORDS)}-${++serial}.md`,
    apply,
    choose,
    /** A proposal that one machine turns down may have been approved on another. */
    dispute: (line: string) => void disputed.add(line),
    check,
  };
}
