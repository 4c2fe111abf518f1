import type { LedgerEvent } from '#shared/format/event';
import { baseName } from '#shared/markdown/file-kinds';
import { saveBackup } from '#core/storage/git/backups';
import { findFilters } from '#core/storage/git/filters';
import { serialise } from '#core/storage/ledger/append';
import type { Snapshot } from './snapshot';

/** The keys, at any depth of an event, that hold a file's text or words about it. */
const PROSE = new Set(['text', 'texts', 'restore', 'frames', 'why', 'reason', 'headings']);

function filesNamedIn(value: unknown): string[] {
  if (typeof value !== 'object' || value === null) return [];
  return Object.entries(value).flatMap(([key, inner]) =>
    key === 'file' && typeof inner === 'string' ? inner : filesNamedIn(inner),
  );
}

/**
 * An event as it may be committed. One that concerns a file behind a filter keeps its ids and hashes and loses its
 * words. The whole event stays in a backup, from which this machine reads it.
 */
export async function sharedForm(snapshot: Snapshot, event: LedgerEvent): Promise<LedgerEvent> {
  if (!snapshot.requirements.filters) return event;
  const undone = ((event as { undoes?: readonly string[] }).undoes ?? []).map((id) => snapshot.ledger.byId.get(id));
  const [file] = (await findFilters(snapshot, filesNamedIn([event, undone]))).keys();
  if (!file) return event;
  const summary = `Change ${baseName(file)} (${event.kind})`;
  const text = JSON.stringify(event, (key, value: unknown) =>
    PROSE.has(key) ? undefined : key === 'summary' || key === 'title' ? summary : value,
  );
  return { ...(JSON.parse(text) as LedgerEvent), whole: saveBackup(snapshot.memory, serialise(event)) };
}
