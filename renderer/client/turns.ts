/** Long enough for a screen to mount and ask, and too short to notice on a count. */
const HEAD_START_MS = 120;

/** Orders reads: those that go `after` wait for the ones that were started `now`. */
export function createTurns() {
  const running = new Set<Promise<unknown>>();
  return {
    now<Value>(work: () => Promise<Value>): Promise<Value> {
      const done = work().finally(() => running.delete(done));
      running.add(done);
      return done;
    },
    async after<Value>(work: () => Promise<Value>): Promise<Value> {
      await new Promise((resolve) => setTimeout(resolve, HEAD_START_MS));
      await Promise.allSettled(running);
      return work();
    },
  };
}
