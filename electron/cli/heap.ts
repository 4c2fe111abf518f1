import { once } from '#shared/remembering';

/**
 * V8 lets the heap reach four times what is in use before it collects, which doubles the peak of a first index. This is
 * for long work only, since no compiled code that was stored can be used once a flag has changed.
 */
export const growHeapSlowly = once(async () =>
  (await import('node:v8')).setFlagsFromString('--heap-growing-percent=20'),
);
