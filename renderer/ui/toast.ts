import { create } from 'zustand';
import type { Done } from '#shared/contract/memory';
import type { Input, MethodName, Output } from '#shared/contract/methods';
import { call, type CallOptions, failureOf } from '../client/client';

export interface Toast {
  readonly id: string;
  readonly message: string;
  readonly hint?: string;
  readonly tone?: 'accent' | 'warning' | 'danger';
  readonly action?: { readonly label: string; readonly run: () => unknown };
}

export const useToasts = create<readonly Toast[]>(() => []);

export function dismissToast(id: string): void {
  useToasts.setState((all) => all.filter((each) => each.id !== id), true);
}

/** A new toast replaces the last, so a run of verdicts never covers the screen. A failure stays beside it. */
export function toast(message: string, options: Omit<Toast, 'id' | 'message'> = {}): void {
  const added = { ...options, message, id: crypto.randomUUID() };
  const stays = (each: Toast) => each.tone === 'danger' && each.message !== message;
  useToasts.setState((all) => [...all.filter(stays).slice(-1), added], true);
}

export function toastFailure(error: unknown): void {
  const { code, message, hint } = failureOf(error);
  if (code !== 'cancelled') toast(message, { hint, tone: 'danger' });
}

/** Reverses an event, or else the person's last verdict or curation. */
export function undo(event?: string): Promise<void> {
  return call('memory.undo', { event }).then(({ summary }) => toast(summary.replace(/^Undo /, 'Undid ')), toastFailure);
}

export function toastDone({ summary, event }: Pick<Done, 'summary' | 'event'>): void {
  toast(summary, { action: { label: 'Undo', run: () => undo(event) } });
}

function isDone(output: unknown): output is Done {
  const { event, summary } = (output ?? {}) as Partial<Done>;
  return typeof event === 'string' && typeof summary === 'string';
}

/** Calls the core for the person. A `Done` gets a toast with Undo; a failure gets a toast, and gives undefined. */
export async function act<Name extends MethodName>(
  name: Name,
  input: Input<Name>,
  options?: CallOptions,
): Promise<Output<Name> | undefined> {
  try {
    const output = await call(name, input, options);
    if (isDone(output)) toastDone(output);
    return output;
  } catch (error) {
    toastFailure(error);
    return undefined;
  }
}
