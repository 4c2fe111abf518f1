import { AsyncLocalStorage } from 'node:async_hooks';

const current = new AsyncLocalStorage<{ readonly memories: Set<string>; isOpen: boolean }>();

/** Tells the outermost piece of work that this memory has changed. */
export function noteWrite(memory: string): void {
  current.getStore()?.memories.add(memory);
}

/** Runs work, then `after` once for each memory that it changed, even if it failed. Nested work leaves that to the outer. */
export async function afterWrites<Value>(work: () => Promise<Value>, after: (memory: string) => Promise<void>) {
  if (current.getStore()?.isOpen) return work();
  const writes = { memories: new Set<string>(), isOpen: true };
  try {
    return await current.run(writes, work);
  } finally {
    // The loop runs over a copy, so that what `after` itself writes cannot start another round.
    for (const memory of Array.from(writes.memories)) await current.run(writes, () => after(memory));
    writes.isOpen = false;
  }
}

/** Runs work whose writes are not this machine's, so that nothing follows them here. */
export const ignoringWrites = <Value>(work: () => Promise<Value>) =>
  current.run({ memories: new Set(), isOpen: true }, work);
