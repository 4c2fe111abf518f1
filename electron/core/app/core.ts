import { setImmediate } from 'node:timers/promises';
import { CoppiceError, type Result, unwrap } from '#shared/errors';
import type { CoreEvent } from '#shared/contract/events';
import type { Host } from '#shared/contract/method';
import type { Call, MethodName } from '#shared/contract/methods';
import { checkInput } from '#core/base/check-input';
import type { Context } from '#core/base/context';
import type { Environment } from '#core/base/environment';
import { describeFailure } from '#core/base/failure';
import { type LoadedMethod, loadMethod } from './features';
import { locateMemory } from '#core/base/machine';
import { changeCount, noteChange } from '#core/storage/memory/read-cache';

export interface CoreOptions {
  readonly environment: Environment;
  readonly host: Host;
  readonly via?: string;
  /** The memory, where the person named one. */
  readonly folder?: string;
}

export interface Core {
  readonly call: Call;
  /** For hosts that take calls from outside the process: checks everything, and never rejects. */
  readonly dispatch: (name: string, input: unknown, call?: string) => Promise<Result<unknown>>;
  /** Asks the call that was dispatched with this id to stop. */
  readonly cancel: (call: string) => void;
  readonly subscribe: (listener: (event: CoreEvent) => void) => () => void;
  /** For work that no single call owns. Its signal fires on `close`. */
  readonly context: () => Context;
  /** For hosts that stay open: watches the memory and starts the background work, until `close`. */
  readonly watch: () => void;
  readonly close: () => Promise<void>;
}

async function requireMethod(name: string): Promise<LoadedMethod> {
  const method = await loadMethod(name);
  if (!method) throw new CoppiceError('usage', `There is no method called ${name}.`);
  return method;
}

export function createCore({ environment, host, via = 'app', ...options }: CoreOptions): Core {
  let folder = locateMemory(environment, options.folder);
  const listeners = new Set<(event: CoreEvent) => void>();
  const running = new Map<string, AbortController>();
  const lifetime = new AbortController();
  let watching: Promise<() => Promise<void>> | undefined;
  let announced = 0;

  function emit(event: CoreEvent): void {
    if (event.name === 'changed') {
      noteChange(environment);
      announced = changeCount(environment);
    }
    listeners.forEach((listener) => listener(event));
  }

  /** The watcher also reports Coppice's own writes, which have been announced by then. */
  function announceNews(): void {
    if (changeCount(environment) !== announced) emit({ name: 'changed', data: {} });
  }

  async function announceWrite(): Promise<void> {
    // Two turns of the event loop let the watcher's reports of this write come in first.
    if (watching) await setImmediate().then(() => setImmediate());
    emit({ name: 'changed', data: {} });
  }

  function contextFor(method: MethodName, signal: AbortSignal, id?: string, onlyReads = false): Context {
    const context: Context = {
      environment,
      host,
      via,
      onlyReads,
      signal,
      emit,
      folder: () => folder,
      switchTo: (next) => {
        folder = next;
        if (watching) watch();
      },
      progress: (progress) => emit({ name: 'progress', data: { ...progress, method, call: id } }),
      call: ((name, input) => run(context, name, input)) as Call,
      asMachine: (other, memory) => createCore({ environment: other, host: 'desktop', folder: memory }).context(),
    };
    return context;
  }

  const background = () => contextFor('memory.state', lifetime.signal);

  function watch(): void {
    const earlier = watching;
    watching = import('./background').then(async ({ startBackground }) => {
      await earlier?.then((stop) => stop());
      return startBackground(background(), announceNews);
    });
  }

  async function run(context: Context, name: MethodName, input: unknown): Promise<unknown> {
    const method = await requireMethod(name);
    if (!method.hosts.includes(host)) throw new CoppiceError('forbidden', `${name} cannot be called from here.`);
    const parsed = checkInput(method.input, input ?? {}, host === 'mcp' ? 'agent' : 'person');
    const handle = async () => method.handle(context, parsed);
    if (method.access === 'read') return handle();
    const { withFollowUp } = await import('./follow-up');
    const isSync = name === 'sync.run' || name === 'sync.whenQuiet';
    // A write that failed may still have changed something, such as the last sync failure.
    return withFollowUp(context, handle, { isSync }).finally(announceWrite);
  }

  async function dispatch(name: string, input: unknown, id?: string): Promise<Result<unknown>> {
    const controller = new AbortController();
    if (id) running.set(id, controller);
    try {
      const { access } = await requireMethod(name);
      const known = name as MethodName;
      return { value: (await run(contextFor(known, controller.signal, id, access === 'read'), known, input)) ?? null };
    } catch (error) {
      return { error: describeFailure(environment, error) };
    } finally {
      if (id) running.delete(id);
    }
  }

  return {
    dispatch,
    watch,
    context: background,
    call: (async (name, input) => unwrap(await dispatch(name, input))) as Call,
    cancel: (id) => running.get(id)?.abort(),
    subscribe(listener) {
      listeners.add(listener);
      return () => listeners.delete(listener);
    },
    async close() {
      running.forEach((controller) => controller.abort());
      lifetime.abort();
      await watching?.then((stop) => stop());
    },
  };
}
