import { deadlineOf, mayExpire } from '#shared/health/expiry/expiry';
import type { CrystalLine } from '#shared/journal/crystal';
import { DEAD_END } from '#shared/journal/stock-text';
import { type Project, projectOfFile, runbookOf } from '#shared/journal/project';
import { marksOf } from '#core/model/compost/marks';
import { MODE } from '#core/storage/git/trees';
import { textFault } from '#core/base/decode';
import type { LiveEntry } from '#core/storage/memory/entry-id';
import { parseLive, type Snapshot } from '#core/storage/memory/snapshot';
import type { JournalContext } from '#core/model/records/open';
import { checkOut, readClear } from '#core/storage/git/conversion';

/** A project's runbooks as they are spelt on disk, its own first; merged projects bring theirs. */
export function runbookFiles({ gardenPaths }: Snapshot, { slug, aliases }: Project): string[] {
  const runbooks = gardenPaths.filter((file) => /(?:^|\/)projects\/[^/]+\/runbook\.md$/i.test(file));
  const [own, ...others] = [slug, ...aliases].map((name) => runbooks.find((file) => projectOfFile(file) === name));
  return [own ?? runbookOf(slug), ...others.filter((file) => file !== undefined)];
}

async function committedEntries(snapshot: Snapshot, file: string): Promise<readonly LiveEntry[]> {
  const item = snapshot.committed.get(file);
  const bytes = item && item.mode !== MODE.link && (await readClear(snapshot, file, item, checkOut));
  return bytes && !textFault(bytes) ? parseLive(file, bytes.toString()).entries : [];
}

/**
 * The runbook as last committed, since an edit that waits for review is not yet the person's word. Each line has its
 * last day, if it states one or the person set one.
 */
export async function runbookLines({ context, snapshot }: JournalContext, project: Project) {
  const entries = (
    await Promise.all(runbookFiles(snapshot, project).map((file) => committedEntries(snapshot, file)))
  ).flat();
  if (entries.length === 0) return [];
  const { schedules } = await marksOf(snapshot);
  // "Until Friday" counts from when it was written, which only the history knows.
  const dated = entries.some(({ text }) => mayExpire(text));
  const originOf = dated
    ? await (await import('#core/storage/history/origins')).originReader(context, snapshot)
    : undefined;
  return entries.map((entry) => {
    const { id, text } = entry;
    const written = new Date(originOf?.(entry).updatedAt ?? context.environment.now());
    // The outermost heading is the runbook's title.
    const heading = text.startsWith(DEAD_END) ? undefined : entry.headings.slice(1).at(-1);
    return { text, heading, lastDay: schedules.get(id)?.expires ?? deadlineOf(text, written)?.day };
  });
}

/** How a journal line reads in the lasting memory. A dead end says itself what it is, since it may be quoted alone. */
export function lastingText({ kind, text }: Pick<CrystalLine, 'kind' | 'text'>): { text: string; under?: string } {
  if (kind === 'dead-end') return { text: DEAD_END + text, under: 'Dead ends' };
  return { text, under: kind === 'finding' ? 'Findings' : undefined };
}
