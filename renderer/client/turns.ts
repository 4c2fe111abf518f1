/** Long enough for a screen to mount and ask, and too short to notice on a count. */
const HEAD_START_MS = 120;
const MOST_ROUNDS = 2;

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
  // One answer may lead to a second question, as a bare garden does.
  for (let round = 0; round === 0 || (round < MOST_ROUNDS && running.size > 0); round++) {
    await Promise.allSettled(running);
    await new Promise((resolve) => requestIdleCallback(resolve, { timeout: 1000 }));
  }
  return work();
}

/** Lets input and drawing in. A timer would do, but in a hidden window each one takes a second. */
export function nextTask(): Promise<void> {
  const { port1, port2 } = new MessageChannel();
  return new Promise((resolve) => {
    port1.addEventListener('message', () => resolve(port1.close()));
    port1.start();
    port2.postMessage(null);
  });
}

/** Does the work once the next frame has been drawn, and gives back the way to call it off. */
export function afterPaint(work: () => void): () => void {
  let timer: number | undefined;
  const frame = requestAnimationFrame(() => (timer = window.setTimeout(work)));
  return () => {
    cancelAnimationFrame(frame);
    clearTimeout(timer);
  };
}
