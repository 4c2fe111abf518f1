import path from 'node:path';
import { CoppiceError } from '#shared/errors';
import type { ListedEntry, PlacedEntry } from '#shared/contract/garden';
import type { Context } from '#core/base/context';
import type { LiveEntry } from '#core/storage/memory/entry-id';
import { namesIn, resolveFile } from '#core/storage/memory/paths';
import type { LiveFile } from '#core/storage/memory/snapshot';
import { type Facts, factsIn } from './facts';
import { type View, loadView } from './view';

export const placed = ({ id, file, line, headings, text }: LiveEntry): PlacedEntry => ({
  id,
  file,
  line,
  headings,
  text,
});

export function listed(
  entry: LiveEntry,
  { role, origin: { createdAt, updatedAt }, flags, pinned, evidence }: Facts,
): ListedEntry {
  return Object.assign(placed(entry), { role, createdAt, updatedAt, flags, pinned }, evidence && { evidence });
}

/** Whether a person named this file, or a folder above it. */
export function isNamedBy(typed: string, file: string): boolean {
  const wanted = namesIn(typed.normalize()).join('/');
  return wanted === '' || `${file.normalize()}/`.startsWith(`${wanted}/`);
}

function filesNamed({ snapshot, files }: View, typed: string): readonly LiveFile[] {
  const named = files.filter((file) => isNamedBy(typed, file.path));
  if (named.length > 0 && !path.isAbsolute(typed)) return named;
  const file = resolveFile(snapshot.memory, typed);
  const parsed = snapshot.parse(file);
  if (parsed) return [parsed];
  const problem = snapshot.problems().find((each) => each.file === file);
  if (problem) throw new CoppiceError('unreadable-file', problem.message);
  throw new CoppiceError(
    'not-found',
    `The memory has no Markdown file called ${file}.`,
    'Paths start at the memory’s folder. "coppice entries" lists every file.',
  );
}

export async function listEntries(context: Context, file?: string): Promise<ListedEntry[]> {
  const view = await loadView(context);
  const files = file === undefined ? view.files : filesNamed(view, file);
  const factsOf = await factsIn(context, view);
  return files.flatMap(({ entries }) => entries.map((entry) => listed(entry, factsOf(entry))));
}
