import type { MethodName } from './methods';

export interface Progress {
  readonly label: string;
  readonly done?: number;
  readonly total?: number;
}

/** What the core tells its hosts. Events announce; they never drive the core's own work. */
export interface Events {
  /** The memory or this machine's state is different: read again. */
  changed: Record<string, never>;
  /** Long work. `call` is the caller's id for the call, with which it can be cancelled. */
  progress: Progress & { readonly method: MethodName; readonly call?: string };
}

export type CoreEvent = { [Name in keyof Events]: { readonly name: Name; readonly data: Events[Name] } }[keyof Events];
