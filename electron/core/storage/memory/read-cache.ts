import { attachedTo } from '#shared/remembering';
import type { Context } from '#core/base/context';
import type { Environment } from '#core/base/environment';

/** Covers what no watcher reports: a network disk, git's own settings, a journal in a project's folder. */
const TRUSTED_MS = 15_000;

interface ReadCache {
  watchers: number;
  /** Counts the changes that a watcher has reported or a write may have made. */
  changes: number;
  readonly answers: Map<string, { readonly at: number; readonly value: unknown }>;
}

const stateOf = attachedTo((_environment: Environment): ReadCache => ({
  watchers: 0,
  changes: 0,
  answers: new Map(),
}));

export const changeCount = (environment: Environment) => stateOf(environment).changes;

export function noteChange(environment: Environment): void {
  const state = stateOf(environment);
  state.changes++;
  state.answers.clear();
}

/** Promises that every change will be noted, until the function that it gives is called. */
export function registerWatcher(environment: Environment): () => void {
  let withdrawn = false;
  noteChange(environment);
  stateOf(environment).watchers++;
  return () => {
    if (!withdrawn) stateOf(environment).watchers--;
    withdrawn = true;
  };
}

/**
 * Gives the last answer again while the memory is watched and nothing has changed. Merely looking at 2,000 files takes
 * 40 ms, and a screen asks ten things. A call that may write always looks.
 */
export async function untilChanged<Value>(
  { environment, folder, onlyReads }: Pick<Context, 'environment' | 'folder' | 'onlyReads'>,
  question: string,
  look: () => Promise<Value>,
): Promise<Value> {
  const state = stateOf(environment);
  if (!onlyReads || state.watchers === 0) return look();
  const [key, at, changes] = [`${question} ${folder()}`, performance.now(), state.changes];
  const known = state.answers.get(key);
  if (known && at - known.at < TRUSTED_MS) return known.value as Value;
  const value = await look();
  if (state.changes === changes) state.answers.set(key, { at, value });
  return value;
}
