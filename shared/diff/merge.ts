import { isMarkdown } from '../markdown/file-kinds';
import { parseDocument } from '../markdown/parse';
import type { Collision, Merged, Settle } from './collision';
import { commonSyntax } from './diff';
import { keepsSettings, revivesLine } from './line-check';
import { mergeEntries } from './merge-entries';
import { mergeLines } from './merge-lines';

function mergeWhole(base: string | null, mine: string | null, theirs: string | null, settle?: Settle): Merged {
  const collision: Collision = { kind: 'file', headings: [], base, mine, theirs };
  const choice = settle?.(collision);
  if (!choice) return { text: mine, collisions: [collision] };
  const both = mine === null || theirs === null ? (mine ?? theirs) : mine + (mine.endsWith('\n') ? '' : '\n') + theirs;
  return { text: typeof choice === 'object' ? choice.text : { mine, theirs, both }[choice], collisions: [] };
}

/**
 * Merges three ways: Markdown by entry and within an entry by line, other text by line. Where entries collide but git
 * would merge the lines, and that changes no entry's meaning, it does as git does. A collision that `settle` answers is
 * not reported.
 */
export function mergeText(
  file: string,
  base: string | null,
  mine: string | null,
  theirs: string | null,
  settle?: Settle,
): Merged {
  if (mine === theirs || base === theirs) return { text: mine, collisions: [] };
  if (base === mine) return { text: theirs, collisions: [] };
  if (mine === null || theirs === null) return mergeWhole(base, mine, theirs, settle);
  const mergeByLine = () => (base === null ? null : mergeLines(base, mine, theirs));
  if (!isMarkdown(file)) {
    const text = mergeByLine();
    return text === null ? mergeWhole(base, mine, theirs, settle) : { text, collisions: [] };
  }

  const syntax = commonSyntax(file, base, mine, theirs);
  const parse = (text: string | null) => parseDocument(text ?? '', syntax);
  const versions = { base: parse(base), mine: parse(mine), theirs: parse(theirs) };
  const byEntry = mergeEntries(file, versions);
  if (byEntry?.collisions.length === 0) return byEntry;
  const byLine = mergeByLine();
  if (byLine !== null && keepsSettings(versions, parse(byLine)) && !revivesLine(versions, parse(byLine)))
    return { text: byLine, collisions: [] };
  return (byEntry && settle ? mergeEntries(file, versions, settle) : byEntry) ?? mergeWhole(base, mine, theirs, settle);
}
