import { deadlineOf } from '#shared/health/expiry/expiry';
import { dayOf } from '#shared/journal/days';
import type { Context } from '#core/base/context';
import type { Marks } from '#core/model/compost/marks';
import { readByFile } from '#core/storage/memory/by-file';
import type { Snapshot } from '#core/storage/memory/snapshot';
import { checksOf } from '#core/model/compare/checks';
import type { Survey } from './survey';

const DAY_MS = 86_400_000;

function spanOf(days: number): string {
  if (days < 2) return 'a day';
  const months = Math.floor(days / 30.44);
  return months < 2
    ? `${Math.floor(days)} days`
    : months < 24
      ? `${months} months`
      : `${Math.floor(months / 12)} years`;
}

/** When each entry's text last changed. The history is read only if someone asks. */
function writingTimes(context: Context, snapshot: Snapshot) {
  const load = async () => (await import('#core/storage/history/origins')).originReader(context, snapshot);
  let reader: ReturnType<typeof load> | undefined;
  return async (file: string) => {
    const originOf = await (reader ??= load());
    const entries = snapshot.parse(file)?.entries ?? [];
    return (position: number) =>
      entries[position] ? new Date(originOf(entries[position]).updatedAt) : context.environment.now();
  };
}

/** The day on which the person last said "still true", or an empty string. */
function confirmedOn({ confirmedAt }: Marks, id: string): string {
  const at = confirmedAt.get(id);
  return at ? dayOf(at) : '';
}

/** Why each entry has expired, by id. A date that the person set overrules the text, and a later confirmation both. */
export async function expiredIn(
  context: Context,
  snapshot: Snapshot,
  { files }: Survey,
  marks: Marks,
): Promise<Map<string, string>> {
  const now = context.environment.now();
  const today = dayOf(now);
  const timesIn = writingTimes(context, snapshot);
  const expired = new Map<string, string>();
  const hasPassed = (id: string, day: string) => day < today && confirmedOn(marks, id) <= day;
  for (const [file, { ids, dated }] of files) {
    for (const [position, text] of dated) {
      const id = ids[position]!;
      const asIfNew = marks.schedules.get(id)?.expires ? null : deadlineOf(text, now);
      const written = asIfNew?.counted ? (await timesIn(file))(position) : null;
      const deadline = written ? deadlineOf(text, written) : asIfNew;
      if (!deadline || !hasPassed(id, deadline.day)) continue;
      const counted = written && deadline.counted ? `, written on ${dayOf(written)},` : '';
      const since = spanOf((Date.parse(today) - Date.parse(deadline.day)) / DAY_MS);
      expired.set(id, `Its date has passed: “${deadline.phrase}”${counted} was ${since} ago.`);
    }
  }
  for (const [id, { expires }] of marks.schedules) {
    if (expires && hasPassed(id, expires)) expired.set(id, `You set it to expire on ${expires}.`);
  }
  return expired;
}

/** Why each entry is due to be looked at again, by id. Age counts from when review began, and never for a pin. */
export async function unconfirmedIn(
  context: Context,
  snapshot: Snapshot,
  { files }: Survey,
  marks: Marks,
): Promise<Map<string, string>> {
  const now = context.environment.now();
  const today = dayOf(now);
  const unconfirmed = new Map<string, string>();
  for (const [id, { reviewBy }] of marks.schedules) {
    if (reviewBy && reviewBy <= today && confirmedOn(marks, id) < reviewBy)
      unconfirmed.set(id, `You asked to look at it again by ${reviewBy}.`);
  }
  const { confirmAfterDays } = checksOf(snapshot.config);
  const daysSince = (time: string | number | undefined) =>
    time ? (now.getTime() - new Date(time).getTime()) / DAY_MS : Infinity;
  const reviewed = marks.beganAt ? daysSince(marks.beganAt) : 0;
  if (confirmAfterDays === 0 || reviewed <= confirmAfterDays) return unconfirmed;
  const originOf = await (await import('#core/storage/history/origins')).originReader(context, snapshot);
  const written = readByFile(snapshot, 'health-written-1', [...files.keys()], (file) =>
    (snapshot.parse(file)?.entries ?? []).map((entry) => Date.parse(originOf(entry).updatedAt)),
  );
  for (const [file, { ids }] of files) {
    for (const [position, id] of ids.entries()) {
      if (unconfirmed.has(id) || marks.pinned.has(id) || (marks.schedules.get(id)?.reviewBy ?? '') > today) continue;
      const days = Math.min(reviewed, daysSince(marks.confirmedAt.get(id)), daysSince(written.get(file)?.[position]));
      if (days > confirmAfterDays) unconfirmed.set(id, `Not confirmed for ${spanOf(days)}.`);
    }
  }
  return unconfirmed;
}
