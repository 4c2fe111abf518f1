import fs from 'node:fs';
import path from 'node:path';
import type { Topic } from '#shared/lessons/topics';
import { readJson, writeJson } from '#core/base/disk';
import { sessionsFolder, type Where } from '#core/model/sessions/places';
import { withSessionsLock } from '#core/model/sessions/store';

/** For each dismissed lesson's id, the ids of the remarks that it had then. It holds none of their words. */
export type Dismissals = Readonly<Record<string, readonly string[]>>;

const dismissalsFile = (where: Where) => path.join(sessionsFolder(where), 'dismissed.json');

export const readDismissals = (where: Where): Dismissals => readJson<Dismissals>(dismissalsFile(where)) ?? {};

export function changeDismissals(where: Where, change: (dismissals: Dismissals) => Dismissals): Promise<void> {
  return withSessionsLock(where.environment, async () => {
    // Sessions may have been forgotten while this waited.
    if (fs.existsSync(sessionsFolder(where)))
      writeJson(dismissalsFile(where), change(readDismissals(where)), { mode: 0o600 });
  });
}

/** A lesson that is found by its wording gets a new id if an older session turns up, so it is also known by its remarks. */
export function isDismissed(dismissals: Dismissals, { id, theme, remarks }: Topic): boolean {
  if (Object.hasOwn(dismissals, id)) return true;
  const own = new Set(remarks.map((remark) => remark.id));
  return !theme && Object.values(dismissals).some((ids) => 2 * ids.filter((one) => own.has(one)).length > ids.length);
}
