import type { DesktopInput, DesktopName, DesktopOutput, WindowEvent } from '#shared/contract/desktop';
import { CoppiceError, type Failure } from '#shared/errors';
import type { Progress } from '#shared/contract/events';
import type { Input, MethodName, Output } from '#shared/contract/methods';
import { unpack } from '#shared/contract/parcel';
import { createHttpBridge } from './http-bridge';
import { nextTask } from './turns';

const bridge = window.coppice ?? createHttpBridge();

export const isDesktop = window.coppice !== undefined;

export interface CallOptions {
  readonly signal?: AbortSignal;
  readonly onProgress?: (progress: Progress) => void;
}

type DataOf<Name> = Extract<WindowEvent, { name: Name }>['data'];

/** Listens for one kind of event, and gives back the way to stop. */
export function onEvent<Name extends WindowEvent['name']>(name: Name, listener: (data: DataOf<Name>) => void) {
  return bridge.subscribe((event) => {
    if (event.name === name) listener(event.data as DataOf<Name>);
  });
}

async function send<Value>(name: string, input: unknown, { signal, onProgress }: CallOptions = {}): Promise<Value> {
  if (signal?.aborted) throw new CoppiceError('cancelled', 'Cancelled.');
  const id = crypto.randomUUID();
  const cancel = () => bridge.cancel(id);
  const stopListening = onProgress && onEvent('progress', (progress) => progress.call === id && onProgress(progress));
  signal?.addEventListener('abort', cancel);
  try {
    return (await unpack(await bridge.dispatch(name, input, id), nextTask)) as Value;
  } finally {
    stopListening?.();
    signal?.removeEventListener('abort', cancel);
  }
}

/** Calls the core. A failure rejects with `CoppiceError`. */
export function call<Name extends MethodName>(name: Name, input: Input<Name>, options?: CallOptions) {
  return send<Output<Name>>(name, input, options);
}

/** Calls Electron's main process. Offer it only where `isDesktop` holds. */
export function callDesktop<Name extends DesktopName>(name: Name, input: DesktopInput<Name>) {
  return send<DesktopOutput<Name>>(name, input);
}

export function failureOf(error: unknown): Failure {
  if (error instanceof CoppiceError) return error;
  return { code: 'internal', message: error instanceof Error ? error.message : String(error) };
}
