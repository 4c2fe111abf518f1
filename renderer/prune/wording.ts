import type { Grouping, PruneCandidate } from '#shared/contract/prune';
import { FLAG_NAMES } from '../garden/wording';
import { plural } from '../ui/format';

/** `MEMORY.md` with its folder, since a memory often has several files of one name. */
export const shortPath = (file: string) => file.split('/').slice(-2).join('/');

export const nameKinds = ({ kinds }: PruneCandidate) => kinds.map((kind) => FLAG_NAMES[kind]).join(', ');

export const nameFiles = ({ files }: PruneCandidate) =>
  files.length === 1 ? shortPath(files[0]!) : plural(files.length, 'file');

/** Markdown. A run goes by the innermost heading that all of its entries are under, or else by its first. */
export function titleOf(candidate: PruneCandidate, by: Grouping): string {
  const { headings, text } = candidate.entries[0]!;
  if (by === 'kind') return nameKinds(candidate);
  if (by === 'file') return shortPath(candidate.files[0]!).replace(/[\\`*_[\]<~]/g, '\\$&');
  const shared = headings.findLast(
    (title, depth) => depth > 0 && candidate.entries.every((entry) => entry.headings[depth] === title),
  );
  return (candidate.ids.length > 1 && (shared ?? headings.at(-1))) || cellsOf(text).join(' · ').slice(0, 160);
}

/** The cells of a table's line. Any other text is one cell. */
export function cellsOf(text: string): string[] {
  const line = text.trim();
  return line.startsWith('|') ? line.replace(/^\||(?<!\\)\|$/g, '').split(/(?<!\\)\|/) : [text];
}
