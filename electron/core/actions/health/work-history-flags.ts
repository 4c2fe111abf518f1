import { DAY_MS } from '#shared/calendar';
import { THRESHOLDS } from '#shared/health/thresholds';
import { dayOf } from '#shared/journal/days';
import { type Finding, finding } from './finding';
import type { Survey } from './survey';
import type { WrittenAt } from './written-at';

/** The entries that log work, tell of work that is over, or give a figure or a state that held on one day. */
export async function findWorkHistory({ files }: Survey, now: Date, writtenAt: WrittenAt): Promise<Finding[]> {
  const found: Finding[] = [];
  for (const [file, { ids, signs }] of files) {
    let lastChange: number | undefined;
    for (const [position, { kind, rule, quote, why, agesBy }] of signs) {
      let when = '';
      if (agesBy) {
        const written = await writtenAt(file, position);
        if (agesBy === 'memory')
          lastChange ??= (await Promise.all(ids.map((_, at) => writtenAt(file, at)))).reduce((a, b) => Math.max(a, b));
        const until = agesBy === 'clock' ? now.getTime() : lastChange!;
        if (until - written < THRESHOLDS.staleAfterDays[agesBy] * DAY_MS) continue;
        when = ` on ${dayOf(new Date(written))}`;
      }
      found.push(finding(ids[position]!, kind, rule, { quote, message: `“${quote}” ${why}${when}.` }));
    }
  }
  return found;
}
