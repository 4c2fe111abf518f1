import { readText } from '#core/base/disk';
import { LOCAL } from '#core/storage/memory/local-files';
import { type LiveFile, parseLive, type Snapshot } from '#core/storage/memory/snapshot';
import { listLocalNotes } from '#core/model/projects/local-notes';

export function readLocalFiles({ memory }: Snapshot): LiveFile[] {
  return listLocalNotes(memory.environment, memory.folder).map(({ file, path }) =>
    parseLive(LOCAL + file, readText(path) ?? ''),
  );
}

/** The snapshot, with the notes of local projects among its entries. */
export function withLocalEntries(snapshot: Snapshot): Snapshot {
  const local = new Map(readLocalFiles(snapshot).map((file) => [file.path, file]));
  return {
    ...snapshot,
    parse: (file) => local.get(file) ?? snapshot.parse(file),
    entries: () => [...snapshot.entries(), ...[...local.values()].flatMap(({ entries }) => entries)],
  };
}
