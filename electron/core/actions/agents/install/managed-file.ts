import type { Setting, SettingsFormat } from '../settings/setting';

interface Placed {
  readonly path: string;
  /** What it gives the client, in a few words. */
  readonly purpose: string;
}

export interface ManagedLink extends Placed {
  readonly kind: 'link';
  readonly target: string;
  readonly to: 'file' | 'folder';
}

/** A whole file that Coppice owns. */
export interface ManagedText extends Placed {
  readonly kind: 'file';
  readonly text: string;
}

export interface ManagedSettings extends Placed {
  readonly kind: 'settings';
  readonly format: SettingsFormat;
  readonly settings: readonly Setting[];
}

/** Something that Coppice wants in a client's home. */
export type ManagedFile = ManagedLink | ManagedText | ManagedSettings;
