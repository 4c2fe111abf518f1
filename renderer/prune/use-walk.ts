import { useMemo, useState } from 'react';
import type { PruneCandidates } from '#shared/contract/prune';

interface Settled {
  /** The answer from which they were taken. A newer one is the truth again. */
  readonly from?: PruneCandidates;
  readonly keys: readonly string[];
}

/**
 * The candidates that are left, and a cursor that follows one of them as the list changes. One that is settled leaves at
 * once, since the next answer has to wait for the detectors, and the one that takes its place follows. A new `view` starts
 * at the top, and the first one at `firstKey`.
 */
export function useWalk(answer: PruneCandidates | undefined, view: string, firstKey = '') {
  const [settled, setSettled] = useState<Settled>({ keys: [] });
  const [cursor, setCursor] = useState({ view, key: firstKey, index: 0 });
  const candidates = useMemo(
    () => answer?.first.filter(({ key }) => settled.from !== answer || !settled.keys.includes(key)) ?? [],
    [answer, settled],
  );
  const found = candidates.findIndex(({ key }) => key === cursor.key);
  const index = found >= 0 ? found : Math.min(cursor.view === view ? cursor.index : 0, candidates.length - 1);
  const moveTo = (to: number) => candidates[to] && setCursor({ view, key: candidates[to].key, index: to });
  if (found < 0 || found !== cursor.index) moveTo(index);
  return {
    candidates,
    index,
    total: answer ? answer.total - answer.first.length + candidates.length : 0,
    moveTo,
    settle: (key: string) =>
      setSettled(({ from, keys }) => ({ from: answer, keys: from === answer ? [...keys, key] : [key] })),
  };
}
