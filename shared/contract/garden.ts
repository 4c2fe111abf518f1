import { z } from 'zod';
import type { Flag, FlagKind } from './health';
import { returns, write } from './method';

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
  /** Every agent and machine that its leaves name. */
  readonly agents: readonly string[];
  readonly machines: readonly string[];
}

export interface PlacedEntry {
  readonly id: string;
  readonly file: string;
  readonly line: number;
  readonly headings: readonly string[];
  readonly text: string;
}

export interface ListedEntry extends PlacedEntry {
  /** When it first appeared in any wording. */
  readonly createdAt: string;
  readonly updatedAt: string;
  readonly pinned: boolean;
  readonly flags: readonly Flag[];
}

/** Where an entry's present wording came from. The agent and the machine are claims, not proof. */
export interface Source {
  /** Both are null until the wording is committed. */
  readonly commit: string | null;
  readonly author: string | null;
  readonly agent?: string;
  readonly machine?: string;
  readonly proposal?: { readonly why: string; readonly at: string; readonly approvedAt: string };
}

/** A retired entry that this one replaced, directly or through others. */
export interface Predecessor {
  readonly id: string;
  readonly text: string;
  readonly why: string | null;
  readonly at: string;
}

export interface EntryDetail extends ListedEntry {
  readonly tokens: number;
  readonly confirmedAt: string | null;
  readonly reviewBy: string | null;
  readonly expires: string | null;
  /** The entries that its flags name. */
  readonly others: readonly (PlacedEntry & { readonly updatedAt: string })[];
  readonly source: Source;
  /** Newest first. */
  readonly chain: readonly Predecessor[];
  readonly loaded: boolean;
  readonly readBy: readonly string[];
}

/** One stop of the Prune screen: an entry, or a pair, under its worst flag. */
export interface Doubt extends Flag {
  /** Of a pair, the older. */
  readonly id: string;
  readonly files: readonly string[];
  readonly text: string;
}

export const gardenMethods = {
  /** Writes an invented memory into an empty or missing folder. The app also opens it. */
  'garden.demo': write(z.object({ folder: z.string().min(1) }), returns<{ readonly folder: string }>()),
};
