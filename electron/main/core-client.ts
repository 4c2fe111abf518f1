import { randomUUID } from 'node:crypto';
import type { WindowEvent } from '#shared/contract/desktop';
import type { Failure } from '#shared/errors';
import type { MemoryState } from '#shared/contract/memory';
import type { Call } from '#shared/contract/methods';
import { type Parcel, unpack } from '#shared/contract/parcel';
import type { FromCore, ToCore } from './core-messages';

/** The part of Electron's utility process that is used here. */
export interface CoreProcess {
  postMessage(message: ToCore): void;
  on(name: 'message', listener: (message: FromCore) => void): unknown;
  on(name: 'exit', listener: (status: number) => void): unknown;
  kill(): unknown;
}

export interface CoreClientOptions {
  readonly fork: (folder: string | undefined) => Promise<CoreProcess>;
  readonly folder: string | undefined;
  readonly onCrash: (status: number) => void;
}

export type CoreClient = ReturnType<typeof connectCore>;

const STOPPED: Failure = {
  code: 'core-stopped',
  message: 'Coppice’s background process stopped before it answered.',
  hint: 'Nothing is lost: a change that was under way is finished or rolled back.',
};
const CRASH_LIMIT = 3;
const CRASH_WINDOW_MS = 60_000;
const CLOSE_PATIENCE_MS = 5000;

/** The core as the main process sees it. It is started at once, and again after a crash, on the memory that was open. */
export function connectCore({ fork, onCrash, ...options }: CoreClientOptions) {
  const listeners = new Set<(event: WindowEvent) => void>();
  const emit = (event: WindowEvent) => listeners.forEach((listener) => listener(event));
  let folder = options.folder;
  let crashes: number[] = [];
  let closed = false;
  let current: ReturnType<typeof start> | null = start();

  function start() {
    const waiting = new Map<string, (result: Parcel) => void>();
    const child = fork(folder);
    const exited = child.then(async (process) => {
      process.on('message', (message) => {
        if (message.kind === 'event') return emit(message.event);
        waiting.get(message.id)?.(message.result);
        waiting.delete(message.id);
      });
      const status = await new Promise<number>((resolve) => process.on('exit', resolve));
      waiting.forEach((settle) => settle({ error: STOPPED }));
      if (current?.child === child) recover(status);
    });
    const send = (message: ToCore) => void child.then((process) => process.postMessage(message));
    return { child, waiting, exited, send };
  }

  function recover(status: number): void {
    current = null;
    onCrash(status);
    crashes = [...crashes.filter((at) => at > Date.now() - CRASH_WINDOW_MS), Date.now()];
    if (crashes.length >= CRASH_LIMIT) {
      // From here on only a call starts it, so that a crash at start-up cannot spin.
      const problem = 'Coppice’s background process keeps stopping. Help › Open Log has the details.';
      return emit({ name: 'connection', data: { problem } });
    }
    current = start();
    emit({ name: 'restarted', data: {} });
    emit({ name: 'changed', data: {} });
  }

  async function dispatch(name: string, input: unknown, id: string = randomUUID()): Promise<Parcel> {
    if (closed) return { error: STOPPED };
    const running = (current ??= start());
    const result = await new Promise<Parcel>((resolve) => {
      running.waiting.set(id, resolve);
      running.send({ kind: 'call', id, name, input });
    });
    if ('error' in result || running !== current) return result;
    if (name === 'memory.state') folder = ((await unpack(result)) as MemoryState).folder;
    if (crashes.length >= CRASH_LIMIT) emit({ name: 'connection', data: { problem: null } });
    return result;
  }

  async function stop(stopping: typeof current): Promise<void> {
    if (!stopping) return;
    stopping.send({ kind: 'close' });
    const timer = setTimeout(async () => (await stopping.child).kill(), CLOSE_PATIENCE_MS);
    await stopping.exited;
    clearTimeout(timer);
  }

  return {
    dispatch,
    call: (async (name, input) => unpack(await dispatch(name, input))) as Call,
    isBusy: () => current !== null && current.waiting.size > 0,
    cancel: (id: string) => current?.send({ kind: 'cancel', id }),
    subscribe(listener: (event: WindowEvent) => void) {
      listeners.add(listener);
      return () => void listeners.delete(listener);
    },
    /** Shows another memory without making it this machine's usual one. */
    visit(next: string): void {
      if (next === folder) return;
      folder = next;
      void stop(current);
      current = start();
      emit({ name: 'changed', data: {} });
    },
    close(): Promise<void> {
      const stopping = current;
      closed = true;
      current = null;
      return stop(stopping);
    },
  };
}
