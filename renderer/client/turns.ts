/** Long enough for a screen to mount and ask, and too short to notice on a count. */
const HEAD_START_MS = 120;

const running = new Set<Promise<unknown>>();

/** A read that the screen is waiting for. */
export function goFirst<Value>(work: () => Promise<Value>): Promise<Value> {
  const done = work().finally(() => running.delete(done));
  running.add(done);
  return done;
}

/** A read that waits until the others have been answered and drawn. */
export async function goAfter<Value>(work: () => Promise<Value>): Promise<Value> {
  await new Promise((resolve) => setTimeout(resolve, HEAD_START_MS));
  await Promise.allSettled(running);
  await new Promise((resolve) => requestIdleCallback(resolve, { timeout: 1000 }));
  return work();
}
