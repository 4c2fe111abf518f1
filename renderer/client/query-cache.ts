import { createStore } from 'zustand';
import { CoppiceError, type Failure } from '#shared/errors';
import type { Progress } from '#shared/contract/events';

export interface QueryState<Value> {
  /** The last answer. It stays while a newer one loads, and when that fails. */
  readonly data: Value | undefined;
  readonly error: Failure | undefined;
  readonly loading: boolean;
  readonly progress: Progress | undefined;
}

type Load = (options: { signal: AbortSignal; onProgress: (progress: Progress) => void }) => Promise<unknown>;

/** Answers that nothing shows any more are kept, so that going back is instant, but only so many. */
const IDLE_LIMIT = 24;

function createQuery(load: Load) {
  const store = createStore<QueryState<unknown>>(() => ({
    data: undefined,
    error: undefined,
    loading: true,
    progress: undefined,
  }));
  let watchers = 0;
  let stale = true;
  let running: { readonly controller: AbortController; readonly done: Promise<void> } | undefined;

  async function run(signal: AbortSignal): Promise<void> {
    store.setState({ loading: true });
    do {
      stale = false;
      try {
        const data = await load({ signal, onProgress: (progress) => store.setState({ progress }) });
        store.setState({ data, error: undefined });
      } catch (error) {
        store.setState({ error: error instanceof CoppiceError ? error : { code: 'internal', message: String(error) } });
      }
    } while (stale && watchers > 0 && !signal.aborted);
    running = undefined;
    const isDue = stale && watchers === 0;
    stale ||= store.getState().error !== undefined;
    store.setState({ loading: isDue, progress: undefined });
  }

  /** However often this is called during a load, one more load follows it. */
  function reload(): Promise<void> {
    stale = true;
    // A screen draws once before it starts to watch, and must not take an outdated answer for the current one then.
    if (watchers === 0) store.setState({ loading: true });
    if (!running && watchers > 0) {
      const controller = new AbortController();
      running = { controller, done: run(controller.signal) };
    }
    return running?.done ?? Promise.resolve();
  }

  return {
    getState: store.getState,
    reload,
    cancel: () => running?.controller.abort(),
    isIdle: () => watchers === 0 && !running,
    subscribe(listener: () => void) {
      const stop = store.subscribe(listener);
      watchers++;
      if (stale) void reload();
      return () => {
        watchers--;
        stop();
      };
    },
  };
}

/** One shared answer for each key. A query loads only while something watches it. */
export function createQueryCache() {
  const queries = new Map<string, ReturnType<typeof createQuery>>();
  return {
    get(key: string, load: Load) {
      const known = queries.get(key);
      const query = known ?? createQuery(load);
      queries.delete(key);
      if (!known) {
        const idle = [...queries].filter(([, each]) => each.isIdle());
        for (const [oldKey] of idle.slice(0, -IDLE_LIMIT)) queries.delete(oldKey);
      }
      queries.set(key, query);
      return query;
    },
    find: (key: string) => queries.get(key),
    reloadAll: () => queries.forEach((query) => void query.reload()),
  };
}
