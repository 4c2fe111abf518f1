import { DAY_MS } from '#shared/calendar';
import { deadlineOf } from '#shared/health/expiry/expiry';
import { openingOf } from '#shared/health/quote';
import { dayOf } from '#shared/journal/days';
import { storedRows } from '#core/base/cache';
import type { Context } from '#core/base/context';
import type { Marks } from '#core/model/compost/marks';
import type { Snapshot } from '#core/storage/memory/snapshot';
import { checksOf } from '#core/model/compare/checks';
import { type Finding, finding } from './finding';
import type { Survey } from './survey';
import type { WrittenAt } from './written-at';

function spanOf(days: number): string {
  if (days < 2) return 'a day';
  const months = Math.floor(days / 30.44);
  return months < 2
    ? `${Math.floor(days)} days`
    : months < 24
      ? `${months} months`
      : `${Math.floor(months / 12)} years`;
}

/** The day on which the person last said "still true", or an empty string. */
function confirmedOn({ confirmedAt }: Marks, id: string): string {
  const at = confirmedAt.get(id);
  return at ? dayOf(at) : '';
}

/** The entries that have expired. A date that the person set overrules the text, and a later confirmation both. */
export async function findExpired(
  { memory }: Snapshot,
  { files }: Survey,
  marks: Marks,
  writtenAt: WrittenAt,
): Promise<Finding[]> {
  const now = memory.environment.now();
  const today = dayOf(now);
  const expired = new Map<string, Finding>();
  const add = (id: string, quote: string, message: string) =>
    expired.set(id, finding(id, 'expired', 'expired', { quote, message }));
  const hasPassed = (id: string, day: string) => day < today && confirmedOn(marks, id) <= day;
  for (const [file, { ids, dated }] of files) {
    for (const [position, text] of dated) {
      const id = ids[position]!;
      const asIfNew = marks.schedules.get(id)?.expires ? null : deadlineOf(text, now);
      const written = asIfNew?.counted ? new Date(await writtenAt(file, position)) : null;
      const deadline = written ? deadlineOf(text, written) : asIfNew;
      if (!deadline || !hasPassed(id, deadline.day)) continue;
      const counted = written && deadline.counted ? `, written on ${dayOf(written)},` : '';
      const since = spanOf((Date.parse(today) - Date.parse(deadline.day)) / DAY_MS);
      add(id, deadline.quote, `Its date has passed: “${deadline.phrase}”${counted} was ${since} ago.`);
    }
  }
  for (const [id, { expires }] of marks.schedules) {
    if (expires && hasPassed(id, expires)) add(id, expires, `You set it to expire on ${expires}.`);
  }
  return [...expired.values()];
}

/** The entries that are due to be looked at again. Age counts from when review began, and never for a pin. */
export async function findUnconfirmed(
  context: Context,
  snapshot: Snapshot,
  { files }: Survey,
  marks: Marks,
): Promise<Finding[]> {
  const now = context.environment.now();
  const today = dayOf(now);
  const unconfirmed = new Map<string, Finding>();
  const add = (id: string, quote: string, message: string) =>
    unconfirmed.set(id, finding(id, 'unconfirmed', 'unconfirmed', { quote, message }));
  for (const [id, { reviewBy }] of marks.schedules) {
    if (reviewBy && reviewBy <= today && confirmedOn(marks, id) < reviewBy)
      add(id, reviewBy, `You asked to look at it again by ${reviewBy}.`);
  }
  const { confirmAfterDays } = checksOf(snapshot.config);
  const daysSince = (time: string | number | undefined) =>
    time ? (now.getTime() - new Date(time).getTime()) / DAY_MS : Infinity;
  const reviewed = marks.beganAt ? daysSince(marks.beganAt) : 0;
  if (confirmAfterDays === 0 || reviewed <= confirmAfterDays) return [...unconfirmed.values()];
  const originOf = await (await import('#core/storage/history/origins')).originReader(context, snapshot);
  const { lastChangeOf, loadHistoryIndex } = await import('#core/storage/history/history');
  const history = await loadHistoryIndex(context, snapshot);
  // The same text has another age once it is committed, amended or brought back.
  const keyOf = (file: string) => {
    const { id, modifiedMs } = snapshot.files.get(file)!;
    return `${file} ${id} ${lastChangeOf(history, file) || `${snapshot.head} ${modifiedMs}`}`;
  };
  const rows = storedRows(snapshot.memory, 'written', [...files.keys()], keyOf, (file) =>
    (snapshot.parse(file)?.entries ?? []).map(
      (entry) => [Date.parse(originOf(entry).updatedAt), openingOf(entry.text)] as const,
    ),
  );
  const written = new Map(rows);
  for (const [file, { ids }] of files) {
    for (const [position, id] of ids.entries()) {
      if (unconfirmed.has(id) || marks.pinned.has(id) || (marks.schedules.get(id)?.reviewBy ?? '') > today) continue;
      const [writtenAt, opening = ''] = written.get(file)?.[position] ?? [];
      const days = Math.min(reviewed, daysSince(marks.confirmedAt.get(id)), daysSince(writtenAt));
      if (days > confirmAfterDays) add(id, opening, `Not confirmed for ${spanOf(days)}.`);
    }
  }
  return [...unconfirmed.values()];
}
