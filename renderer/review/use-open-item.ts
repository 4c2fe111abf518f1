import { useEffect, useRef, useState } from 'react';
import type { Input } from '#shared/contract/methods';
import type { QueueItem } from '#shared/contract/review';
import type { Query } from '../client/query';
import { setParams, useRoute } from '../client/router';
import { act } from '../ui/toast';

type Verdict = 'review.decide' | 'review.approve' | 'review.reject' | 'review.setPolicy';

/** Gives a verdict, and opens the next item once the queue has been read again. Says whether it was recorded. */
export type Settle = <Name extends Verdict>(name: Name, input: Input<Name>) => Promise<boolean>;

interface Held {
  readonly item: QueueItem;
  readonly index: number;
}

/**
 * The item on screen. It is never swapped under the person's hands: if it changes or is settled elsewhere, it stays,
 * marked as stale, until they ask for what is there now. A key meant for it then cannot approve other text.
 */
export function useOpenItem(query: Query<readonly QueueItem[]>) {
  const queue = query.data ?? [];
  const wanted = useRoute((route) => route.params.item);
  const [held, setHeld] = useState<Held | null>(null);
  const [released, setReleased] = useState(false);
  const [busy, setBusy] = useState(false);
  const running = useRef(false);

  const live = wanted ? queue.find(({ id }) => id.startsWith(wanted)) : undefined;
  const keep = !live && !released && wanted !== undefined && held?.item.id.startsWith(wanted) && queue.length > 0;
  const successor = held?.item.kind === 'edit' ? queue.find(({ files }) => files[0] === held.item.files[0]) : undefined;
  const next = (!released && successor) || queue[Math.min(held?.index ?? 0, queue.length - 1)];
  // A link may name an item that the cached queue does not have yet.
  const awaited = !live && !keep && wanted !== undefined && query.loading && !held;
  const item = awaited ? undefined : (live ?? (keep ? held?.item : next));

  const index = item ? queue.indexOf(item) : -1;
  if (item && index >= 0 && (held?.item !== item || held.index !== index)) setHeld({ item, index });
  if (released && live) setReleased(false);
  useEffect(() => {
    if (item && item.id !== wanted) setParams({ item: item.id });
  }, [item, wanted]);

  const settle: Settle = async (name, input) => {
    if (running.current) return false;
    running.current = true;
    setBusy(true);
    const done = (await act(name, input)) !== undefined;
    await query.reload();
    running.current = false;
    setBusy(false);
    setReleased(done);
    return done;
  };

  const stale = Boolean(keep) && !busy;
  return {
    item,
    busy,
    settle,
    stale: stale ? (successor ? ('changed' as const) : ('gone' as const)) : undefined,
    refresh: () => setParams({ item: next?.id }),
    step: (by: number) => setParams({ item: (queue[(held?.index ?? 0) + (keep && by > 0 ? 0 : by)] ?? item)?.id }),
  };
}

export type OpenItem = ReturnType<typeof useOpenItem>;
