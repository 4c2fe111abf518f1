import fs from 'node:fs';
import { type IndexPlace, storedIndex } from '#core/base/cache';
import { digest } from '#core/base/digest';
import type { LiveEntry } from '#core/storage/memory/entry-id';
import type { Bed, ProjectFile } from './bed';

/** When a line was last changed, and by whom. The commit and the author are null until it is committed. */
interface Written {
  readonly at: number;
  readonly commit: string | null;
  readonly author: string | null;
}

export interface Age extends Omit<Written, 'at'> {
  readonly createdAt: string;
  readonly updatedAt: string;
}

async function blame({ site: { git } }: Bed, file: ProjectFile): Promise<(Written | null)[]> {
  // Git cannot answer for a file that it does not track.
  const output = await git?.('blame', '--line-porcelain', '--no-textconv', '--', file.inRepository).catch(
    () => undefined,
  );
  const lines = `${output ?? ''}`.matchAll(/^([\da-f]{40,64}) .*\nauthor (.*)\n.*\nauthor-time (-?\d+)/gm);
  return Array.from(lines, ([, commit = '', author = '', seconds]) =>
    /[^0]/.test(commit) ? { commit, author, at: Number(seconds) * 1000 } : null,
  );
}

/** The ages of a file's entries, from the lines of each. What is not committed is as old as the file on disk. */
export async function loadAges(place: IndexPlace, bed: Bed, file: ProjectFile): Promise<(entry: LiveEntry) => Age> {
  const index = storedIndex<{ key: string; lines: (Written | null)[] }>(place, `project-ages-${digest(file.onDisk)}`);
  // Lines that are committed keep their ages for as long as the text stays, so only the others wait on the next commit.
  const keyFor = (lines: readonly (Written | null)[]) =>
    digest(file.text + (lines.length > 0 && lines.every(Boolean) ? '' : bed.listing.head));
  const stored = index.get();
  const lines = stored && stored.key === keyFor(stored.lines) ? stored.lines : await blame(bed, file);
  if (lines !== stored?.lines) index.put({ key: keyFor(lines), lines });
  const unsaved: Written = {
    at: fs.statSync(file.onDisk, { throwIfNoEntry: false })?.mtimeMs ?? 0,
    commit: null,
    author: null,
  };
  return ({ line, text }) => {
    const own = text
      .split('\n')
      .map((_, step) => lines[line - 1 + step] ?? unsaved)
      .sort((a, b) => a.at - b.at);
    const { at, commit, author } = own.at(-1)!;
    return { commit, author, createdAt: new Date(own[0]!.at).toISOString(), updatedAt: new Date(at).toISOString() };
  };
}
