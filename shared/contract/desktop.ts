import { z } from 'zod';
import type { CoreEvent } from './events';
import { type Host, type OutputOf, read, returns, write } from './method';
import type { Parcel } from './parcel';

export const preferences = z.object({
  startAtLogin: z.boolean(),
  notifications: z.boolean(),
  /** Whether the app stays in the tray once its window is closed. */
  keepRunning: z.boolean(),
});

export type Preferences = z.output<typeof preferences>;

const DESKTOP: readonly Host[] = ['desktop'];
const memoryFile = z.object({ file: z.string() });

/** What only the desktop can do. Electron's main process answers these, and the core never sees them. */
export const desktopMethods = {
  /** Gives null if the person closes the dialog. */
  'desktop.chooseFolder': read(z.object({ title: z.string() }), returns<string | null>(), DESKTOP),
  'desktop.openInEditor': read(memoryFile, returns<null>(), DESKTOP),
  /** An empty `file` names the memory's folder. */
  'desktop.reveal': read(memoryFile, returns<null>(), DESKTOP),
  'desktop.openLog': read(z.object({}), returns<null>(), DESKTOP),
  'desktop.preferences': read(z.object({}), returns<Preferences>(), DESKTOP),
  'desktop.setPreferences': write(preferences.partial(), returns<Preferences>(), DESKTOP),
};

export type DesktopName = keyof typeof desktopMethods;
export type DesktopInput<Name extends DesktopName> = z.output<(typeof desktopMethods)[Name]['input']>;
export type DesktopOutput<Name extends DesktopName> = OutputOf<(typeof desktopMethods)[Name]>;

/** What a window hears: the core's events, and its host's own. */
export type WindowEvent =
  | CoreEvent
  | { readonly name: 'navigate'; readonly data: { readonly hash: string } }
  /** A menu item was chosen: run what these keys would. */
  | { readonly name: 'shortcut'; readonly data: { readonly keys: string } }
  /** The core crashed and has been started again. */
  | { readonly name: 'restarted'; readonly data: Record<string, never> }
  /** The core cannot be reached. `problem` is null once all is well again. */
  | { readonly name: 'connection'; readonly data: { readonly problem: string | null } };

/** How a window reaches its host: the preload provides one over IPC, and a browser builds one over HTTP. */
export interface Bridge {
  readonly dispatch: (name: string, input: unknown, call: string) => Promise<Parcel>;
  readonly cancel: (call: string) => void;
  readonly subscribe: (listener: (event: WindowEvent) => void) => () => void;
}
