import type { FlagKind } from './health';

export interface Leaf {
  readonly id: string;
  /** The entry's opening; `garden.entry` has all of it. */
  readonly text: string;
  readonly tokens: number;
}

/** The entries under one heading. */
export interface Branch {
  readonly title: string;
  readonly leaves: readonly Leaf[];
}

/** Equal stamps mean equal contents. */
export interface Stamped {
  readonly stamp: string;
}

/** A list that leaves out the items whose stamps the caller knows, so that one edit sends one plant. */
export interface Delta<Item extends Stamped> {
  readonly stamps: readonly string[];
  readonly fresh: readonly Item[];
}

export interface Plant extends Stamped {
  readonly file: string;
  /** An agent reads it at the start of every session. */
  readonly loaded: boolean;
  readonly branches: readonly Branch[];
}

export interface Vitals {
  /** When its text last changed, in whole minutes since 1970. */
  readonly changed: number;
  readonly flags?: readonly FlagKind[];
  readonly agent?: string;
  readonly machine?: string;
  readonly pinned?: true;
}

export interface PlantVitals extends Stamped {
  readonly file: string;
  readonly leaves: Readonly<Record<string, Vitals>>;
}

export const gardenMethods = {};
