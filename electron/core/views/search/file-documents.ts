import { isDailyNote, skillOf } from '#shared/markdown/file-kinds';
import { attachedTo, remembering } from '#shared/remembering';
import { readWorking } from '#core/storage/git/working-files';
import { readByFile } from '#core/storage/memory/by-file';
import { entryId, type LiveEntry } from '#core/storage/memory/entry-id';
import type { LiveFile, Snapshot } from '#core/storage/memory/snapshot';
import { pack } from './corpus';
import { type Document, stemOf, WEIGHTS } from './documents';

/** For each entry its line, start and length in the file. Empty for one that is not there word for word, or is a repeat. */
function spotsIn({ text, blocks, entries }: LiveFile): string[] {
  const seen = new Set<string>();
  return entries.map((entry) => {
    const { start, marker } = blocks[entry.first]!;
    const isFirst = seen.size < seen.add(entry.text.normalize()).size;
    const from = start + marker.length;
    return isFirst && text.startsWith(entry.text, from) ? [entry.line, from, entry.text.length].join() : '';
  });
}

/** Two lines: where its entries lie, and their folded words. The decisions in a file are found as decisions. */
function describeFile(snapshot: Snapshot, path: string): string {
  const file = snapshot.parse(path);
  const isDecisions =
    (file?.dialect === 'adr' || file?.dialect === 'decision-log') && !skillOf(path) && !isDailyNote(path);
  if (!file || isDecisions) return '\n';
  const items = file.entries.map(({ text, headings }) => ({ text, around: [stemOf(path), ...headings].join(' ') }));
  return `${spotsIn(file).join(' ')}\n${pack(items)}`;
}

/** A file's text, or null if it has changed since the snapshot. */
const textsIn = attachedTo(({ memory, files }: Snapshot) =>
  remembering((file: string) => {
    const bytes = readWorking(memory.folder, file)?.bytes;
    return bytes && memory.objects.idOf(bytes) === files.get(file)!.id ? bytes.toString() : null;
  }),
);

/** Cuts an entry out of its file, since parsing the files of thirty hits would take longer than the search. */
function readEntry(
  snapshot: Snapshot,
  file: string,
  spot: string | undefined,
): Pick<LiveEntry, 'id' | 'line' | 'text'> | null {
  const whole = spot && textsIn(snapshot)(file);
  if (!whole) return null;
  const [line, from, length] = spot.split(',').map(Number) as [number, number, number];
  const text = whole.slice(from, from + length);
  return { id: entryId(file, text, 0), line, text };
}

export const fileDocuments = attachedTo((snapshot: Snapshot): Document[] => {
  const notes = new Set([...snapshot.files.keys()].filter(isDailyNote));
  const stored = readByFile(snapshot, 'search', [...snapshot.gardenPaths, ...notes], (file) =>
    describeFile(snapshot, file),
  );
  return Array.from(stored, ([file, row]) => {
    const [isNote, split] = [notes.has(file), row.indexOf('\n')];
    const detailsOf = (index: number) => {
      const entry =
        readEntry(snapshot, file, row.slice(0, split).split(' ')[index]) ?? snapshot.parse(file)?.entries[index];
      return entry ? { id: isNote ? file : entry.id, file, line: entry.line, text: entry.text } : null;
    };
    const weight = isNote ? WEIGHTS.journal : skillOf(file) ? WEIGHTS.skill : 1;
    return { kind: isNote ? 'note' : 'entry', packed: row.slice(split + 1), detailsOf, weight };
  });
});
