import { alignBlocks } from '#shared/diff/align';
import { commonSyntax, diffBlocks } from '#shared/diff/diff';
import type { BlockStep, EntryLink } from '#shared/format/event';
import { isMarkdown } from '#shared/markdown/file-kinds';
import { parseDocument } from '#shared/markdown/parse';
import { hashText, type LiveEntry } from './entry-id';
import { parseLive } from './snapshot';

export interface TextStep {
  readonly file: string;
  readonly before: string | null;
  readonly after: string | null;
}

export function stepOf({ file, before, after }: TextStep): BlockStep {
  return { file, before: before === null ? null : hashText(before), after: after === null ? null : hashText(after) };
}

/** The block changes of a file that was there before and still is. Any other change is known by its blobs alone. */
export function blockSteps({ file, before, after }: TextStep): BlockStep[] {
  if (before === null || after === null || !isMarkdown(file)) return [];
  const syntax = commonSyntax(file, before, after);
  return diffBlocks(file, parseDocument(before, syntax), parseDocument(after, syntax)).map(stepOf);
}

/** Which entry became which, through edits, moves between files and renames. */
export function entrySteps(steps: readonly TextStep[]): EntryLink[] {
  const links: EntryLink[] = [];
  const gone = new Set<LiveEntry>();
  const arrived: LiveEntry[] = [];
  for (const { file, before, after } of steps.filter((step) => isMarkdown(step.file))) {
    const [old, next] = [parseLive(file, before ?? ''), parseLive(file, after ?? '')];
    const origins = new Map(alignBlocks(old.blocks, next.blocks).map(([from, to]) => [to, from]));
    const owners = new Map(
      old.entries.flatMap((entry) =>
        Array.from({ length: entry.last - entry.first + 1 }, (_, step) => [entry.first + step, entry] as const),
      ),
    );
    old.entries.forEach((entry) => gone.add(entry));
    for (const entry of next.entries) {
      const earlier = entry.wholeFile ? old.entries[0] : owners.get(origins.get(entry.first) ?? -1);
      if (!earlier || !gone.delete(earlier)) arrived.push(entry);
      else if (earlier.id !== entry.id)
        links.push({ from: earlier.id, to: entry.id, same: earlier.text === entry.text || undefined });
    }
  }
  const goneByText = new Map([...gone].map((entry) => [entry.text, entry.id]));
  for (const { id, text } of arrived)
    if (goneByText.get(text) !== id)
      links.push({ from: goneByText.get(text) ?? null, to: id, same: goneByText.has(text) || undefined });
  return links;
}
