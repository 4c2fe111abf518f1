import { applyChanges } from '../diff/apply';
import type { Change } from '../diff/change';
import { fitText, removal, replacement } from '../diff/entry-changes';
import { neighboursIn, outlineOf } from '../diff/place';
import { readSettings, textsAbove } from '../health/consolidation/setting';
import type { Entry, ParsedFile } from '../markdown/document';
import { parseFile } from '../markdown/parse';

/** Entries of one file, in order, and the texts that take the place of the first. */
export interface Rewrite {
  readonly from: readonly Entry[];
  readonly into: readonly string[];
}

export function changesOf(file: string, parsed: ParsedFile, { from, into }: Rewrite): Change[] {
  const [first, ...merged] = from as [Entry, ...Entry[]];
  const { kind } = parsed.blocks[first.first]!;
  const { identities, frames, place } = outlineOf(parsed);
  const below = place(frames[first.first]!, neighboursIn(identities, first.first + 1, first.first + 1), 0);
  return [
    ...(into[0] === first.text ? [] : replacement(file, parsed, first, into[0]!)),
    ...into.slice(1).map((text) => ({ file, kind, before: null, after: fitText(text, kind), place: below })),
    ...merged.flatMap((entry) => removal(file, parsed, entry)),
  ];
}

export function textAfter(file: string, parsed: ParsedFile, rewrites: readonly Rewrite[]): string {
  const changes = rewrites.flatMap((rewrite) => changesOf(file, parsed, rewrite));
  return applyChanges(file, parsed.text, changes, parsed.syntax).text ?? '';
}

/** Whether the file would split into just the entries that were meant, each under what it was under. */
export function keepsLayout(file: string, parsed: ParsedFile, rewrite: Rewrite): boolean {
  const outline = (document: ParsedFile, textsOf: (entry: Entry) => readonly string[]) => {
    const settings = readSettings(document);
    const placed = document.entries.flatMap((entry) =>
      textsOf(entry).map((text) => [text.replace(/\s+/g, ' '), textsAbove(settings[entry.first]!)]),
    );
    return JSON.stringify(placed);
  };
  const { from, into } = rewrite;
  const meant = outline(parsed, (entry) => (entry === from[0] ? into : from.includes(entry) ? [] : [entry.text]));
  return meant === outline(parseFile(file, textAfter(file, parsed, [rewrite])), ({ text }) => [text]);
}
