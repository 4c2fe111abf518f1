import { setImmediate } from 'node:timers/promises';
import { CoppiceError, hasCode } from '#shared/errors';
import type { Progress } from '#shared/contract/events';
import { attachedTo } from '#core/base/attached';
import type { Context } from '#core/base/context';
import { isAncestor } from '#core/storage/git/commit-stream';
import { shallowCommits } from '#core/storage/git/git-folder';
import { log } from '#core/base/log';
import type { Memory } from '#core/storage/memory/open';
import { copyIndex, createIndex, type HistoryIndex } from './history-index';
import { storedHistory } from './index-file';
import { libraryPatches } from './library-patches';
import type { PatchStream } from './patch';
import { Replay } from './replay';
import { systemPatches } from './system-patches';

export type Waiter = Pick<Context, 'signal' | 'progress'>;

/** One update serves all who ask meanwhile, and stops when the last of them has cancelled. */
interface Job {
  readonly result: Promise<unknown>;
  readonly waiters: Set<Waiter>;
  readonly controller: AbortController;
}

const PROGRESS_EVERY_MS = 150;

const stateOf = attachedTo((_memory: Memory) => ({ job: null as Job | null }));

const basisOf = (memory: Memory) => JSON.stringify([memory.prefix, shallowCommits(memory)]);
const lastCommitOf = (index: HistoryIndex) => index.commits.at(-1)?.oid ?? null;

async function extend(stream: PatchStream, memory: Memory, base: HistoryIndex, head: string, waiter: Waiter) {
  const index = copyIndex(base);
  const replay = new Replay(index);
  const range = { head, since: lastCommitOf(base), known: new Set(base.commits.map(({ oid }) => oid)) };
  let reported = performance.now();
  for await (const { commits, total } of stream(memory, range, waiter.signal)) {
    for (const commit of commits) replay.apply(commit);
    if (performance.now() - reported > PROGRESS_EVERY_MS) {
      reported = performance.now();
      waiter.progress({ label: 'Reading history', done: index.commits.length - base.commits.length, total });
    }
    await setImmediate();
    waiter.signal.throwIfAborted();
  }
  return index;
}

async function update(memory: Memory, head: string, waiter: Waiter): Promise<void> {
  const basis = basisOf(memory);
  const stored = storedHistory(memory).get();
  const known = stored?.basis === basis ? stored.index : null;
  // After an amend, a rebase or a reset, the index holds commits that are no longer history.
  const base = known && (await isAncestor(memory, lastCommitOf(known)!, head)) ? known : createIndex();
  let index = base;
  if (lastCommitOf(base) !== head) {
    index = await extend(memory.git ? systemPatches : libraryPatches, memory, base, head, waiter).catch(
      (error: unknown) => {
        if (!hasCode(error, 'git-failed') || waiter.signal.aborted) throw error;
        // Git before 2.31 lacks one of the options. If the cause is damage, the library names the object.
        log(memory.environment, 'history', error);
        return extend(libraryPatches, memory, base, head, waiter);
      },
    );
  }
  storedHistory(memory).put({ basis, index }, index.commits.length - base.commits.length, index.commits.length);
}

function start(memory: Memory, head: string): Job {
  const waiters = new Set<Waiter>();
  const controller = new AbortController();
  const progress = (report: Progress) => waiters.forEach((waiter) => waiter.progress(report));
  return { waiters, controller, result: update(memory, head, { signal: controller.signal, progress }) };
}

const cancelled = () => new CoppiceError('cancelled', 'Reading the history was cancelled.');

/** The index of the memory's last commit: loaded, extended or built, as needed. It is never changed afterwards. */
export async function currentIndex(memory: Memory, { signal, progress }: Waiter): Promise<HistoryIndex> {
  const state = stateOf(memory);
  for (;;) {
    const head = memory.head().commit;
    if (!head) return createIndex();
    const stored = storedHistory(memory).get();
    if (stored?.basis === basisOf(memory) && lastCommitOf(stored.index) === head) return stored.index;
    if (signal.aborted) throw cancelled();
    const job = (state.job ??= start(memory, head));
    const waiter = { signal, progress };
    let leave = () => {};
    job.waiters.add(waiter);
    try {
      await new Promise((resolve, reject) => {
        leave = () => reject(cancelled());
        signal.addEventListener('abort', leave);
        job.result.then(resolve, reject);
      });
      if (state.job === job) state.job = null;
    } finally {
      signal.removeEventListener('abort', leave);
      job.waiters.delete(waiter);
      if (job.waiters.size === 0) job.controller.abort();
      if (job.waiters.size === 0 && state.job === job) state.job = null;
    }
  }
}
