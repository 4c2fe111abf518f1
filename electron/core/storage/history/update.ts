import { setImmediate } from 'node:timers/promises';
import { CoppiceError, hasCode } from '#shared/errors';
import type { Progress } from '#shared/contract/events';
import { attachedTo } from '#shared/remembering';
import type { Context } from '#core/base/context';
import { isAncestor } from '#core/storage/git/commit-stream';
import { shallowCommits } from '#core/storage/git/git-folder';
import { log } from '#core/base/log';
import type { Memory } from '#core/storage/memory/open';
import type { Converting } from '#core/storage/git/filters';
import { withClearText } from './clear-patches';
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

const stateOf = attachedTo((_memory: Memory) => ({
  job: null as Job | null,
  /** Old versions could not be fetched, so the index is not saved and the next process tries again. */
  hasGaps: false,
}));

const basisOf = ({ memory, requirements }: Converting) =>
  JSON.stringify([memory.prefix, shallowCommits(memory), requirements.filters && requirements.conversionKey]);
const lastCommitOf = (index: HistoryIndex) => index.commits.at(-1)?.oid ?? null;

async function extend(stream: PatchStream, source: Converting, base: HistoryIndex, head: string, waiter: Waiter) {
  const index = copyIndex(base);
  const replay = new Replay(index);
  const range = { head, since: lastCommitOf(base), known: new Set(base.commits.map(({ oid }) => oid)) };
  let reported = performance.now();
  for await (const { commits, total } of stream(source.memory, range, waiter.signal)) {
    for (const commit of await withClearText(source, commits)) replay.apply(commit);
    if (performance.now() - reported > PROGRESS_EVERY_MS) {
      reported = performance.now();
      waiter.progress({ label: 'Reading history', done: index.commits.length - base.commits.length, total });
    }
    await setImmediate();
    waiter.signal.throwIfAborted();
  }
  return index;
}

/** The memory with each blob that a partial clone has not fetched read as empty. Any other comes back as it is. */
async function withoutFetching(memory: Memory, head: string): Promise<Memory> {
  const { git, objects } = memory;
  const isPartial = [...(await memory.config()).keys()].some((key) => /\.(promisor|partialclone)$/.test(key));
  if (!git || !isPartial) return memory;
  const listing = await git.text(['rev-list', '--quiet', '--objects', '--missing=print', head]);
  const missing = new Set(listing.match(/(?<=^\?)\w+/gm));
  const read = async (id: string) => (missing.has(id) ? Buffer.alloc(0) : objects.read(id));
  return { ...memory, objects: { ...objects, read } };
}

async function update(source: Converting, head: string, waiter: Waiter): Promise<void> {
  const { memory } = source;
  const state = stateOf(memory);
  const basis = basisOf(source);
  const stored = storedHistory(memory).get();
  const known = stored?.basis === basis ? stored.index : null;
  // After an amend, a rebase or a reset, the index holds commits that are no longer history.
  const base = known && (await isAncestor(memory, lastCommitOf(known)!, head)) ? known : createIndex();
  let index = base;
  if (lastCommitOf(base) !== head) {
    index = await extend(memory.git ? systemPatches : libraryPatches, source, base, head, waiter).catch(
      async (error: unknown) => {
        if (!hasCode(error, 'git-failed') || waiter.signal.aborted) throw error;
        // Git before 2.31 lacks one of the options, and a partial clone may be offline.
        // If the cause is damage, the library names the object.
        log(memory.environment, 'history', error);
        const local = await withoutFetching(memory, head);
        state.hasGaps ||= local !== memory;
        return extend(libraryPatches, { ...source, memory: local }, base, head, waiter);
      },
    );
  }
  const unsaved = state.hasGaps ? 0 : index.commits.length - base.commits.length;
  storedHistory(memory).put({ basis, index }, unsaved, index.commits.length);
}

function start(source: Converting, head: string): Job {
  const waiters = new Set<Waiter>();
  const controller = new AbortController();
  const progress = (report: Progress) => waiters.forEach((waiter) => waiter.progress(report));
  return { waiters, controller, result: update(source, head, { signal: controller.signal, progress }) };
}

const cancelled = () => new CoppiceError('cancelled', 'Reading the history was cancelled.');

/** The index of the memory's last commit: loaded, extended or built, as needed. It is never changed afterwards. */
export async function currentIndex(source: Converting, { signal, progress }: Waiter): Promise<HistoryIndex> {
  const { memory } = source;
  const state = stateOf(memory);
  for (;;) {
    const head = memory.head().commit;
    if (!head) return createIndex();
    const stored = storedHistory(memory).get();
    if (stored?.basis === basisOf(source) && lastCommitOf(stored.index) === head) return stored.index;
    if (signal.aborted) throw cancelled();
    const job = (state.job ??= start(source, head));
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
