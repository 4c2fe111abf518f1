import { memoryTree } from '../git/repository';
import { itemAt } from '../git/trees';
import type { LiveEntry } from '../memory/entry-id';
import { parseLive, type Snapshot } from '../memory/snapshot';
import { describeCommit, indexOf, type PastCommit } from './history';
import type { HistoryIndex } from './history-index';
import { blobText } from './library-patches';
import { NONE } from './line-table';
import { wordingsOf } from './origins';
import type { Waiter } from './update';

const MOST_VERSIONS = 40;

/** An entry's rows. Short lines are left out where there are others, since they turn up in many entries. */
function rowsOf({ fileNumbers, lines }: HistoryIndex, entry: LiveEntry): number[] {
  const number = fileNumbers.get(entry.file.normalize('NFC'));
  if (number === undefined) return [];
  return wordingsOf(entry)
    .filter(({ distinctive }, place) => distinctive || place === 0)
    .map((wording) => lines.find(wording.hash, number, wording.line))
    .filter((row) => row !== NONE);
}

export interface Version extends PastCommit {
  readonly file: string;
  readonly text: string;
  /** The id that the entry had then. */
  readonly id: string;
}

/** The earlier wordings and places of a live entry, newest first, each with the commit that made it so. */
export async function earlierVersions(waiter: Waiter, snapshot: Snapshot, entry: LiveEntry): Promise<Version[]> {
  const index = await indexOf(waiter, snapshot);
  const { lines, commits, files } = index;
  const { memory } = snapshot;
  const rowByCommit = new Map<number, number>();
  for (let row of rowsOf(index, entry)) {
    for (; row !== NONE; row = lines.get(row, 'previous')) {
      if (!rowByCommit.has(lines.get(row, 'placed'))) rowByCommit.set(lines.get(row, 'placed'), row);
    }
  }
  const versions: Version[] = [];
  for (const [number, row] of [...rowByCommit].sort(([a], [b]) => a - b).slice(-MOST_VERSIONS)) {
    const commit = commits[number]!;
    if (!commit.oid) continue;
    const file = files[lines.get(row, 'file')]!.path;
    const text = await blobText(
      memory.objects,
      await itemAt(memory.objects, await memoryTree(memory, commit.oid), file),
    );
    const then = parseLive(file, text).entries.find((each) =>
      wordingsOf(each).some(({ hash }) => hash === lines.hash(row)),
    );
    if (then && then.id !== versions[0]?.id)
      versions.unshift({ ...describeCommit(commit), id: then.id, file, text: then.text });
  }
  return versions[0]?.id === entry.id ? versions.slice(1) : versions;
}
