import { setImmediate } from 'node:timers/promises';
import type { Context } from '#core/base/context';

const STRIDE = 250;

/** Gives a function to await with the count of work done. Now and then it lets other calls in, reports, and may cancel. */
export function paced(
  { progress, signal }: Context,
  label: string,
  total: number,
): (done: number) => Promise<void> | void {
  let next = STRIDE;
  return (done) => {
    if (done < next) return;
    next = done + STRIDE;
    if (total > 8 * STRIDE) progress({ label, done, total });
    return setImmediate().then(() => signal.throwIfAborted());
  };
}
