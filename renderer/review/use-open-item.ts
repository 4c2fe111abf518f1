import { useEffect, useRef, useState } from 'react';
import type { Input } from '#shared/contract/methods';
import type { QueueItem } from '#shared/contract/review';
import type { Query } from '../client/query';
import { setParams, useRoute } from '../client/router';
import { act, toast } from '../ui/toast';
import { carryMarks, forgetItems } from './store';

type Verdict = 'review.decide' | 'review.approve' | 'review.reject' | 'review.setPolicy';

/** Gives a verdict, and opens the next item. Says whether it was recorded. */
export type GiveVerdict = <Name extends Verdict>(name: Name, input: Input<Name>) => Promise<boolean>;

interface Held {
  readonly item: QueueItem;
  readonly index: number;
}

/** A verdict that was given while the one before it was being written. */
interface Queued {
  readonly shown: string;
  readonly give: (write: GiveVerdict) => void;
  readonly lapse: () => void;
}

/** The id covers what the changes say. Their neighbours may move, as when the last verdict added one. */
const describeShown = (item: QueueItem | undefined) =>
  JSON.stringify([item?.id, item?.changes.map(({ file, outdated }) => [file, outdated]), item?.warnings]);

const itemsNamedBy = (input: Input<Verdict>) => ('ids' in input ? input.ids : 'id' in input ? [input.id] : []);

/**
 * The item on screen. It is never swapped under the person's hands: if it changes or is settled elsewhere, it stays,
 * marked as stale, until they ask for what is there now. A key meant for it then cannot approve other text.
 */
export function useOpenItem(query: Query<readonly QueueItem[]>) {
  const [decided, setDecided] = useState<readonly string[]>([]);
  const queue = (query.data ?? []).filter(({ id }) => !decided.includes(id));
  const wanted = useRoute((route) => route.params.item);
  const [held, setHeld] = useState<Held | null>(null);

  const [settled, setSettled] = useState<string>();
  const [busy, setBusy] = useState(false);
  /** The item that was on screen when the write under way began. */
  const running = useRef<{ readonly id: string | undefined }>(undefined);
  const queued = useRef<Queued>(undefined);

  // The person's own verdict lets go of the item, and the next one takes its place.
  const released = settled !== undefined && settled === wanted;
  const live = wanted ? queue.find(({ id }) => id.startsWith(wanted)) : undefined;
  const keep = !live && !released && wanted !== undefined && held?.item.id.startsWith(wanted) && queue.length > 0;
  const successor =
    held?.item.kind === 'edit'
      ? queue.find(({ kind, files }) => kind === 'edit' && files[0] === held.item.files[0])
      : undefined;
  const next = (!released && successor) || queue[Math.min(held?.index ?? 0, queue.length - 1)];
  // A link may name an item that the cached queue does not have yet.
  const lostLink = !live && !keep && !released && !busy && wanted !== undefined;
  const awaited = lostLink && query.loading;
  const item = awaited ? undefined : (live ?? (keep ? held?.item : next));

  const drained = query.data?.length === 0 && !query.loading;

  const index = item ? queue.indexOf(item) : -1;
  if (item && index >= 0 && (held?.item !== item || held.index !== index)) setHeld({ item, index });
  if (settled !== undefined && live) setSettled(undefined);
  useEffect(() => {
    if (drained && wanted) setParams({ item: null });
    if (!item || item.id === wanted) return;
    if (lostLink) toast('That item is no longer waiting, so another is shown.', { tone: 'warning' });
    if (!released) return setParams({ item: item.id });
    // A new address renders the screen again, which can wait until the item after a verdict has been drawn.
    const timer = setTimeout(() => setParams({ item: item.id }));
    return () => clearTimeout(timer);
  }, [item, wanted, lostLink, drained, released]);

  const write: GiveVerdict = async (name, input) => {
    running.current = { id: item?.id };
    setBusy(true);
    // A proposal keeps its id whatever happens, so the next item can be shown at once, and this one again after a failure.
    const leaving = name === 'review.decide' && item?.kind === 'proposal' && queue.length > 1 ? item.id : undefined;
    if (leaving) {
      setDecided((ids) => [...ids, leaving]);
      setSettled(wanted);
    }
    const done = (await act(name, input)) !== undefined;
    const reloaded = query.reload().then(() => setDecided((ids) => ids.filter((id) => id !== leaving)));
    // A verdict can outdate an item on the same file, or give it a warning, so such an item waits for the new queue.
    const following = queue[index + 1] ?? queue[index - 1];
    const isClear = following?.files.every((file) => !item?.files.includes(file));
    if (!(done && leaving && isClear)) await reloaded;
    running.current = undefined;
    setBusy(false);
    if (done) forgetItems(itemsNamedBy(input));
    if (done) setSettled(leaving ? following?.id : wanted);
    else if (leaving) setParams({ item: leaving });
    return done;
  };

  const giveVerdict: GiveVerdict = async (name, input) => {
    if (!running.current) return write(name, input);
    if (running.current.id === item?.id || queued.current) return false;
    return new Promise((resolve) => {
      queued.current = {
        shown: describeShown(item),
        give: (later) => resolve(later(name, input)),
        lapse: () => resolve(false),
      };
    });
  };
  useEffect(() => {
    const waiting = queued.current;
    if (busy || running.current || !waiting) return;
    queued.current = undefined;
    if (waiting.shown === describeShown(item)) return waiting.give(write);
    waiting.lapse();
    toast('What was on screen changed while your verdict waited, so it was not given.', { tone: 'warning' });
  });

  const stale = Boolean(keep) && !busy;
  return {
    queue,
    item,
    busy,
    giveVerdict,
    stale: stale ? (successor ? ('changed' as const) : ('gone' as const)) : undefined,
    refresh() {
      if (held && successor) carryMarks(held.item, successor);
      setParams({ item: next?.id });
    },
    step: (by: number) => setParams({ item: (queue[(held?.index ?? 0) + (keep && by > 0 ? 0 : by)] ?? item)?.id }),
  };
}

export type OpenItem = ReturnType<typeof useOpenItem>;
