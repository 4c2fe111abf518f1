import type { Context } from '#core/base/context';

export type DemoMachine = 'laptop' | 'desktop';

/** One moment of the demo's story. Scenes from all chapters are played oldest first. */
export interface Scene {
  /** May have a fraction. */
  readonly daysAgo: number;
  readonly machine: DemoMachine;
  /** The context has that moment's clock, that machine's scratch home, and no programs on its PATH. */
  readonly play: (context: Context) => Promise<unknown> | void;
}
