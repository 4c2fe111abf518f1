import type { LedgerEvent } from '#shared/format/event';
import { baseName } from '#shared/markdown/file-kinds';
import { saveBackup } from '#core/storage/git/backups';
import { findFilters } from '#core/storage/git/filters';
import { serialise } from '#core/storage/ledger/append';
import type { Snapshot } from './snapshot';

/** The keys, at any depth of an event, that hold ids, hashes, paths and dates. Any other may hold a file's words. */
const WORDLESS = [
  'id kind at machine name via subjects follows undoes keeps batch head item agent project',
  'file files changes working seen before after modes entries from to same',
  'retired retiredIfUndone revived how successor kept keptWhy local restored event',
  'verdicts n accepted edited entry marked pairs reviewBy expires',
].flatMap((keys) => keys.split(' '));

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
  const shared = JSON.parse(JSON.stringify(event, WORDLESS)) as LedgerEvent & { item?: object };
  const item = shared.item && { item: { ...shared.item, title: summary } };
  return { ...shared, ...item, summary, whole: saveBackup(snapshot.memory, serialise(event)) };
}
