import { type LedgerEvent, parseEvent } from '#shared/format/event';
import { LEDGER } from '#shared/format/paths';
import type { ObjectStore } from '#core/storage/git/objects';
import { type Differences, textOf } from './merge/versions';

/** The ledger events among a side's new files, oldest first. A damaged one is passed over. */
export async function eventsAdded(objects: ObjectStore, side: Differences): Promise<LedgerEvent[]> {
  const added = [...side].filter(([file, { before }]) => !before && file.startsWith(`${LEDGER}/`));
  const events = await Promise.all(
    added.map(async ([file, { after }]) => parseEvent(file, (await textOf(objects, after)) ?? '')),
  );
  return events.filter((event) => event !== null);
}
