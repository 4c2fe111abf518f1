import type { PlacedEntry } from '#shared/contract/garden';
import { similarity } from '#shared/diff/similarity';
import { fold, holdsWords } from '#shared/fold';
import { attachedTo } from '#shared/remembering';
import type { LiveEntry } from '#core/storage/memory/entry-id';
import { findEntry } from '#core/storage/memory/find';
import type { LiveFile } from '#core/storage/memory/snapshot';
import { placed } from './listing';
import type { View } from './view';

const SUCCESSORS_OFFERED = 6;
const MOST_COMPARED = 2000;

const foldedIn = attachedTo(({ path, entries }: LiveFile) =>
  entries.map(({ text, headings }) => fold([path, ...headings, text].join('\n'))),
);

export function findWords({ files }: Pick<View, 'files'>, typed: string): LiveEntry[] {
  const matches = holdsWords(typed);
  return files.flatMap((file) => file.entries.filter((_, index) => matches(foldedIn(file)[index]!)));
}

/** `paired` are the entries that its flags name; they come first. */
export function successorsOf(view: View, id: string, words: string, paired: readonly (string | null)[]): PlacedEntry[] {
  const old = findEntry(view.snapshot, id);
  const found = findWords(view, words).filter((entry) => entry.id !== old.id);
  const isNear = (entry: LiveEntry) => entry.file === old.file || paired.includes(entry.id);
  return [...found.filter(isNear), ...found.filter((entry) => !isNear(entry)).slice(0, MOST_COMPARED)]
    .map((entry) => ({ entry, score: Number(paired.includes(entry.id)) + similarity(old.text, entry.text) }))
    .sort((a, b) => b.score - a.score)
    .slice(0, SUCCESSORS_OFFERED)
    .map(({ entry }) => placed(entry));
}
