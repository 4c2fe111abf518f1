import type { QueueItem } from '#shared/contract/review';

export type Waiting = Pick<QueueItem, 'id' | 'kind' | 'title' | 'files'>;

export interface Announcement {
  readonly title: string;
  readonly body: string;
  /** The route that a click opens. */
  readonly hash: string;
}

/** An edit's id changes with every save, and someone at work in their editor should hear of it once. */
const keyOf = ({ id, kind, files }: Waiting) => (kind === 'edit' ? `edit ${files.join()}` : id);

/** One announcement for all that is new in the queue, or null if nothing is. */
export function announceArrivals(before: readonly Waiting[], now: readonly Waiting[]): Announcement | null {
  const known = new Set(before.map(keyOf));
  const arrived = now.filter((item) => !known.has(keyOf(item)));
  const [first] = arrived;
  if (!first) return null;
  // Linux desktops read markup in a notification, and a title is an agent's text.
  const words = first.title.slice(0, 120).replace(/[<>&\p{C}]/gu, ' ');
  return {
    title: arrived.length === 1 ? 'A change waits for review' : `${arrived.length} changes wait for review`,
    body: arrived.length === 1 ? words : `${words}, and ${arrived.length - 1} more`,
    hash: `#/review?${new URLSearchParams({ item: first.id })}`,
  };
}
