import { CoppiceError } from '../errors';
import { midnight, parseDay } from './days';

export const timelineKinds = [
  'checkpoint',
  'crystal',
  'decision',
  'review',
  'prune',
  'sync',
  'run',
  'note',
  'commit',
  'session',
] as const;
export const runStatuses = ['running', 'completed', 'failed', 'interrupted'] as const;

export type TimelineKind = (typeof timelineKinds)[number];
export type RunStatus = (typeof runStatuses)[number];

export interface TimelineItem {
  /** The source, where that holds nothing else. */
  readonly id: string;
  readonly kind: TimelineKind;
  readonly at: string;
  readonly title: string;
  /** The file that records it, relative to the memory or else absolute. For a commit, its hash; for a session, its id. */
  readonly source: string;
  readonly status: string | null;
  /** Of a decision that holds only in part: the titles of what replaced the rest. */
  readonly amendedBy?: readonly string[];
  readonly project: string | null;
  readonly agent: string | null;
  readonly machine: string | null;
  /** The id of the crystal that gathers this checkpoint. */
  readonly crystal?: string;
  /** Its source gives a day and no time. */
  readonly allDay?: true;
}

export interface TimelineFilter {
  readonly kinds?: readonly TimelineKind[];
  readonly status?: string;
  /** A slug. */
  readonly project?: string;
  readonly agent?: string;
  readonly machine?: string;
  /** Days as `parseDay` reads them. `until` includes its day. */
  readonly on?: string;
  readonly since?: string;
  readonly until?: string;
  readonly limit?: number;
}

export function filterTimeline(items: readonly TimelineItem[], filter: TimelineFilter, now: Date): TimelineItem[] {
  const [on, since, until] = [filter.on, filter.since, filter.until].map((day) =>
    day ? parseDay(day, now) : undefined,
  );
  if (since && until && since >= midnight(until, 1))
    throw new CoppiceError('usage', `"${filter.since}" comes after "${filter.until}".`, 'Give the earlier day first.');
  const starts = [on && midnight(on), since].flatMap((time) => time?.toISOString() ?? []);
  const ends = [on, until].flatMap((time) => (time ? midnight(time, 1).toISOString() : []));
  const fields = (['status', 'project', 'agent', 'machine'] as const).filter((field) => filter[field]);
  return items
    .filter(
      (item) =>
        (!filter.kinds?.length || filter.kinds.includes(item.kind)) &&
        fields.every((field) => item[field]?.toLowerCase() === filter[field]!.toLowerCase()) &&
        starts.every((start) => item.at >= start) &&
        ends.every((end) => item.at < end),
    )
    .slice(0, filter.limit);
}
