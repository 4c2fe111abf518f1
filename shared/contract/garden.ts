import { z } from 'zod';
import type { BudgetUse, Flag, FlagKind } from './health';
import type { Evidence } from './lessons';
import type { Problem } from './memory';
import { read, returns, write } from './method';
import { roleNames } from './role-names';
import type { Audience, Role } from './roles';
import { groupings, type PruneCandidates } from './prune';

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
  readonly role: Role;
  /** For a loaded file, whose sessions load it. */
  readonly audience?: Audience;
  /** Set on a project's own file, with its path in that project. `file` is then whole, such as `~/shop/CLAUDE.md`. */
  readonly project?: { readonly slug: string; readonly name: string; readonly file: string };
  /** The caller asked for it without its branches. */
  readonly folded?: true;
  readonly branches: readonly Branch[];
}

/** A plant in the fewest bytes that let it be drawn, counted and clicked: its entries have no words. */
export interface BarePlant extends Omit<Plant, 'stamp' | 'branches'> {
  /** The ids of a branch's leaves are parted by spaces. */
  readonly branches: readonly (readonly [title: string, ids: string, tokens: readonly number[]])[];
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
  /** That of its file. */
  readonly role: Role;
  /** When it first appeared in any wording. */
  readonly createdAt: string;
  readonly updatedAt: string;
  readonly pinned: boolean;
  readonly flags: readonly Flag[];
  /** Only while sessions are on. */
  readonly evidence?: Evidence;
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

/** An entry of a project's own file. Its `file` is from the project's folder, and its `others` are in the memory. */
export interface ProjectEntryDetail extends ListedEntry, Pick<EntryDetail, 'tokens' | 'others' | 'source'> {
  readonly project: string;
  /** The `file` of its plant. */
  readonly plant: string;
}

export interface ProjectListing {
  readonly entries: readonly ListedEntry[];
  readonly problems: readonly Problem[];
}

const day = z.iso.date().optional();
const wanted = z.object({
  day,
  known: z.array(z.string()).default([]),
  /** The entries of files with these roles are neither read nor sent, but for those of the file `except`. */
  folded: z.array(z.enum(roleNames)).default([]),
  except: z.string().optional(),
});
export type WantedPlants = Readonly<z.infer<typeof wanted>>;
export type Folding = Pick<WantedPlants, 'folded' | 'except'>;

export const gardenMethods = {
  /** The files and their entries, today or at the end of a past day. It waits for no history and no detector. */
  'garden.plants': read(wanted, returns<Delta<Plant>>()),
  /** Today's plants, for the first picture. Those of a large memory come bare, and `garden.plants` then gives the rest. */
  'garden.firstPlants': read(
    wanted.pick({ folded: true, except: true }),
    returns<Delta<Plant> | { readonly bare: readonly BarePlant[] }>(),
  ),
  /** The age, source and flags of those entries. */
  'garden.vitals': read(wanted, returns<Delta<PlantVitals>>()),
  /** The days on which the memory changed, oldest first. */
  'garden.activity': read(z.object({}), returns<readonly { readonly day: string; readonly commits: number }[]>()),
  /** The ids of the entries that have every one of the words in their text, headings or path. */
  'garden.find': read(z.object({ words: z.string().max(1000), day }), returns<readonly string[]>()),
  'garden.entries': read(z.object({ file: z.string().optional() }), returns<readonly ListedEntry[]>()),
  /** Null if no entry has that id on that day. */
  'garden.entry': read(z.object({ id: z.string().min(1), day }), returns<EntryDetail | null>()),
  /** The instruction files of the projects on this machine, as `garden.plants` and `garden.vitals` give the memory's. */
  'garden.projectPlants': read(wanted, returns<Delta<Plant>>()),
  'garden.projectVitals': read(wanted, returns<Delta<PlantVitals>>()),
  /** `project` is a name or a folder. */
  'garden.projectEntries': read(
    z.object({ project: z.string().trim().min(1, 'Name a project.'), file: z.string().optional() }),
    returns<ProjectListing>(),
  ),
  'garden.projectEntry': read(z.object({ id: z.string().min(1) }), returns<ProjectEntryDetail | null>()),
  /** A few entries that might replace this one: those that have the words, the most alike first. */
  'garden.successors': read(
    z.object({ id: z.string().min(1), words: z.string().max(1000) }),
    returns<readonly PlacedEntry[]>(),
  ),
  /** The budgets that pruning these entries would ease, each with its use afterwards. */
  'garden.relief': read(
    z.object({ ids: z.array(z.string()) }),
    returns<readonly (BudgetUse & { readonly after: number })[]>(),
  ),
  /** The estimated tokens of all loaded files, now and once these entries have been archived or tidily pruned. */
  'garden.briefPreview': read(
    z.object({ ids: z.array(z.string()) }),
    returns<{ readonly before: number; readonly after: number }>(),
  ),
  /** With `file`, only those that concern it. */
  'garden.pruneCandidates': read(
    z.object({ by: z.enum(groupings).default('item'), file: z.string().optional() }),
    returns<PruneCandidates>(),
  ),
  /** Writes an invented memory into an empty or missing folder. The app also opens it, until it is closed. */
  'garden.demo': write(z.object({ folder: z.string().min(1) }), returns<{ readonly folder: string }>()),
};
