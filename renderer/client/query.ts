import { useEffect, useState, useSyncExternalStore } from 'react';
import type { Input, MethodName, Output } from '#shared/contract/methods';
import { call, type CallOptions, onEvent } from './client';
import { createQueryCache, type QueryState } from './query-cache';
import { goAfter, goFirst } from './turns';

export interface Query<Value> extends QueryState<Value> {
  readonly reload: () => Promise<void>;
  readonly cancel: () => void;
}

export interface QueryOptions {
  /** Shows the answer to the previous input until the new one arrives, as a filter or a search box wants. */
  readonly keepPrevious?: boolean;
  /** Lets the screen's own queries go first, since the core works on one thing at a time. */
  readonly background?: boolean;
}

const cache = createQueryCache();
const holding = { by: 0, missed: false };
onEvent('changed', () => (holding.by > 0 ? (holding.missed = true) : cache.reloadAll()));

/** Keeps every answer as it is for now, so that a change from outside cannot pull a dialog from under the person's hands. */
export function useHeldAnswers(holds: boolean): void {
  useEffect(() => {
    if (!holds) return undefined;
    holding.by++;
    return () => {
      if (--holding.by > 0 || !holding.missed) return;
      holding.missed = false;
      cache.reloadAll();
    };
  }, [holds]);
}

const NOTHING: QueryState<never> = { data: undefined, error: undefined, loading: false, progress: undefined };
const paused = { getState: () => NOTHING, subscribe: () => () => {}, reload: async () => {}, cancel: () => {} };

/** Reads from the core, and again whenever the memory changes. Null for `input` asks nothing. */
export function useQuery<Name extends MethodName>(
  name: Name,
  input: Input<Name> | null,
  { keepPrevious, background }: QueryOptions = {},
): Query<Output<Name>> {
  const load = (options: CallOptions) => (background ? goAfter : goFirst)(() => call(name, input!, options));
  const query = input === null ? paused : cache.get(JSON.stringify([name, input]), load);
  const state = useSyncExternalStore(query.subscribe, query.getState) as QueryState<Output<Name>>;
  const [previous, setPrevious] = useState<Output<Name>>();
  if (keepPrevious && state.data !== undefined && state.data !== previous) setPrevious(state.data);
  const data = state.data === undefined && state.loading ? previous : state.data;
  return { ...state, data, reload: query.reload, cancel: query.cancel };
}
