import { finishedSign } from './finished';
import { logSign } from './log';
import { quoteFrom, type Reading, type Surrounded } from './reading';
import type { Sign } from './sign';
import { snapshotSign } from './snapshot';

/** How many entries on either side are asked whether an entry stands in a run of its kind. */
const NEAR = 2;

/** The sign of work history in each entry of one file, or null. A file that is one entry holds too much to judge by its opening. */
export function signsIn(entries: readonly Surrounded[], readings: readonly Reading[]): (Sign | null)[] {
  return entries.map((entry, at) => {
    if (entry.wholeFile) return null;
    const reading = readings[at]!;
    const from = Math.max(0, at - NEAR);
    const neighbours = readings
      .slice(from, at + NEAR + 1)
      .filter((other, offset) => other !== reading && entries[from + offset]!.headings === entry.headings);
    const log = logSign(reading, neighbours);
    // A row of a log stays one, whatever it says of the work that it reports.
    const sign = (log?.rule === 'dated-row' ? log : finishedSign(reading, neighbours)) ?? log ?? snapshotSign(reading);
    return sign && reading.prose.includes(sign.quote)
      ? { ...sign, quote: quoteFrom(entry, reading, sign.quote) }
      : sign;
  });
}
