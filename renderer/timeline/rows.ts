import { dayOf } from '#shared/journal/days';
import type { TimelineItem } from '#shared/journal/timeline';

export interface Row {
  readonly item: TimelineItem;
  /** Set on the first row of each day. */
  readonly day?: string;
  /** It stands under its crystal, not at its own time. */
  readonly gathered: boolean;
  /** It is gathered, and from another day than the one that it is listed under. */
  readonly earlier?: boolean;
}

/** The list's order: newest first, with each crystal's checkpoints under it as long as the crystal is listed too. */
export function rowsOf(items: readonly TimelineItem[]): Row[] {
  const trails = new Map(
    items.filter((item) => item.kind === 'crystal').map((item) => [item.id, [] as TimelineItem[]]),
  );
  const loose = items.filter((item) => !trails.get(item.crystal ?? '')?.push(item));
  let previous = '';
  return loose.flatMap((item) => {
    const day = dayOf(item.at);
    const first = { item, gathered: false, day: day === previous ? undefined : day };
    previous = day;
    return [
      first,
      ...(trails.get(item.id) ?? []).map((checkpoint) => ({
        item: checkpoint,
        gathered: true,
        earlier: dayOf(checkpoint.at) !== day,
      })),
    ];
  });
}
