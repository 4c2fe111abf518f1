import type { Change } from '../diff/change';
import { nestsTooDeeply } from './nesting';

/** A file's content before and after, as git blob ids. Null stands for no file. */
export interface FileStep {
  readonly file: string;
  readonly before: string | null;
  readonly after: string | null;
  /** Git's modes before and after, where either is not a plain file's. */
  readonly modes?: readonly [before: string | null, after: string | null];
}

/** A block's text before and after, as SHA-256 hashes. It outlives a rebase, which alters blob ids. */
export type BlockStep = Omit<FileStep, 'modes'>;

export interface EntryLink {
  readonly from: string | null;
  readonly to: string;
  /** The text is the same; only its file or its occurrence differs. */
  readonly same?: boolean;
}

/** What every event has. Readers keep unknown fields and pass over unknown kinds. */
export interface LedgerEvent {
  /** The file's name, less `.json`. */
  readonly id: string;
  readonly kind: string;
  readonly at: string;
  readonly machine: { readonly id: string; readonly name: string };
  /** Where it was done: `app`, `terminal`, `script`, `mcp`, `hook` or `policy`. */
  readonly via?: string;
  /** What it is about, such as `proposal:NAME` or `entry:ID`. */
  readonly subjects?: readonly string[];
  /** The latest events on those subjects that its writer knew of. Order comes from these, not from `at`. */
  readonly follows?: readonly string[];
  readonly summary?: string;
  /** What its own commit changed. */
  readonly files?: readonly FileStep[];
  readonly changes?: readonly BlockStep[];
  /** What it did to working files that differed from the commit. Only its machine holds those texts. */
  readonly working?: readonly FileStep[];
  /** The backup on its machine that holds what it did to a local project's notes. */
  readonly local?: string;
  /** Entries whose id it changed. A new entry has no `from`. */
  readonly entries?: readonly EntryLink[];
  readonly retired?: readonly Retired[];
  /** Where its words were left out, the backup on its machine that holds the whole event. */
  readonly whole?: string;
}

/** An entry in the compost. Where git never held the text, `kept` names a backup that holds the missing fields. */
export interface Retired {
  readonly id: string;
  readonly file: string;
  readonly how: 'pruned' | 'superseded' | 'removed' | 'rejected';
  readonly why?: string;
  readonly successor?: string;
  readonly text?: string;
  readonly restore?: readonly Change[];
  /** Restores the headings, label and table head that were left empty and went with it. */
  readonly frames?: readonly Change[];
  readonly kept?: string;
}

/** Names an entry in the compost by the event that retired it and its own id. */
export interface RetiredBy {
  readonly event: string;
  readonly id: string;
}

export interface BeginEvent extends LedgerEvent {
  readonly kind: 'begin';
  /** The last commit that counts as accepted. */
  readonly head: string | null;
}

export interface RecordedChange extends BlockStep {
  readonly n: number;
  readonly accepted: boolean;
  /** The person changed the wording. */
  readonly edited?: boolean;
  /** The id of the entry that accepting it made. */
  readonly entry?: string;
  readonly why?: string;
}

export interface VerdictEvent extends LedgerEvent {
  readonly kind: 'verdict';
  readonly item: {
    readonly kind: 'proposal' | 'edit' | 'commit';
    readonly title: string;
    readonly why?: string;
    /** The backup on its machine that holds a reason which is not shared. */
    readonly keptWhy?: string;
    readonly at?: string;
    readonly agent?: string;
    readonly machine?: string;
    readonly project?: string;
  };
  readonly verdicts: readonly RecordedChange[];
  readonly reason?: string;
  /** For a commit: the changes that now count as reviewed. */
  readonly seen?: readonly FileStep[];
  /** The changes' texts, in the order of `verdicts`, where the repository holds them anyway. */
  readonly texts?: readonly (readonly [before: string | null, after: string | null])[];
  /** Otherwise, the backup on its machine that holds `texts`. */
  readonly kept?: string;
  /** Verdicts that were given together share this, and are undone together. */
  readonly batch?: string;
}

/** `pin`, `unpin`, `confirm`, `schedule`, `keep` and `keep-both`. */
export interface MarkEvent extends LedgerEvent {
  readonly kind: 'pin' | 'unpin' | 'confirm' | 'schedule' | 'keep' | 'keep-both';
  /** `text` is there for pins of committed entries, so that one that is lost can be shown. */
  readonly marked: readonly { readonly id: string; readonly file: string; readonly text?: string }[];
  readonly reviewBy?: string | null;
  readonly expires?: string | null;
  /** Of a `keep`: the ids of the flagged pairs that its entries were in. */
  readonly pairs?: readonly (readonly string[])[];
}

/** The person's correction of the role of a file or a folder. */
export interface RoleEvent extends LedgerEvent {
  readonly kind: 'role';
  readonly path: string;
  /** A role, or `auto`, which takes the correction back. */
  readonly role: string;
}

export interface RestoreEvent extends LedgerEvent {
  readonly kind: 'restore';
  readonly restored: RetiredBy;
}

/** Conflicts that the person settled. Its `files` lead from what the opposite choices would have made. */
export interface MergeEvent extends LedgerEvent {
  readonly kind: 'merge';
  /** The chosen entries, which go to the compost in their turn if the choice is taken back. */
  readonly retiredIfUndone?: readonly Retired[];
  /** Entries that a choice took out of the compost. */
  readonly revived?: readonly RetiredBy[];
}

export interface UndoEvent extends LedgerEvent {
  readonly kind: 'undo';
  readonly undoes: readonly string[];
  /** Where it settles opposite verdicts: the one that stands. */
  readonly keeps?: string;
}

export interface KnownEvents {
  begin: BeginEvent;
  verdict: VerdictEvent;
  pin: MarkEvent;
  unpin: MarkEvent;
  confirm: MarkEvent;
  schedule: MarkEvent;
  keep: MarkEvent;
  'keep-both': MarkEvent;
  role: RoleEvent;
  restore: RestoreEvent;
  merge: MergeEvent;
  undo: UndoEvent;
}

type Test = (value: unknown) => boolean;
const isText: Test = (value) => typeof value === 'string';
const optional =
  (test: Test): Test =>
  (value) =>
    value === undefined || value === null || test(value);
const listOf =
  (test: Test): Test =>
  (value) =>
    Array.isArray(value) && value.every(test);
const shaped = (fields: Record<string, Test>): Test => {
  const tests = Object.entries(fields);
  return (value) =>
    typeof value === 'object' &&
    value !== null &&
    tests.every(([key, test]) => test((value as Record<string, unknown>)[key]));
};

// Checked by hand, not with zod: hooks read events, and the app reads tens of thousands.
const isHash: Test = (value) => typeof value === 'string' && /^[0-9a-f]{40,64}$/.test(value);
const steps = listOf(shaped({ file: isText, before: optional(isHash), after: optional(isHash) }));
const retirements = listOf(
  shaped({
    id: isText,
    file: isText,
    text: optional(isText),
    why: optional(isText),
    kept: optional(isHash),
    restore: optional(listOf(shaped({ kind: isText }))),
  }),
);
const isEvent = shaped({
  kind: isText,
  at: (value) => isText(value) && !Number.isNaN(Date.parse(value as string)),
  machine: shaped({ id: isText, name: isText }),
  subjects: optional(listOf(isText)),
  follows: optional(listOf(isText)),
  summary: optional(isText),
  files: optional(steps),
  changes: optional(steps),
  working: optional(steps),
  local: optional(isHash),
  entries: optional(listOf(shaped({ to: isText }))),
  retired: optional(retirements),
});
const isRetiredBy = shaped({ event: isText, id: isText });
const isMark = shaped({ marked: listOf(shaped({ id: isText, file: isText })) });
const kinds: Record<keyof KnownEvents, Test> = {
  begin: shaped({ head: optional(isHash) }),
  verdict: shaped({
    item: shaped({ kind: isText, title: isText, keptWhy: optional(isHash) }),
    verdicts: steps,
    seen: optional(steps),
    texts: optional(listOf(listOf(optional(isText)))),
    kept: optional(isHash),
  }),
  pin: isMark,
  unpin: isMark,
  confirm: isMark,
  schedule: isMark,
  keep: (event) => isMark(event) && shaped({ pairs: optional(listOf(listOf(isText))) })(event),
  'keep-both': isMark,
  role: shaped({ path: isText, role: isText }),
  restore: shaped({ restored: isRetiredBy }),
  merge: shaped({ retiredIfUndone: optional(retirements), revived: optional(listOf(isRetiredBy)) }),
  undo: shaped({ undoes: listOf(isText), keeps: optional(isText) }),
};

/** Reads one ledger file. Gives null if it is damaged. */
export function parseEvent(path: string, text: string): LedgerEvent | null {
  try {
    const event = JSON.parse(text.trim()) as LedgerEvent;
    if (nestsTooDeeply(event, text)) return null;
    if (!isEvent(event) || (Object.hasOwn(kinds, event.kind) && !kinds[event.kind as keyof KnownEvents](event)))
      return null;
    return { ...event, id: path.slice(path.lastIndexOf('/') + 1, -'.json'.length) };
  } catch {
    return null;
  }
}

/** Those of the events that none of the others follows. More than one means that they were concurrent. */
export function headsOf<Event extends LedgerEvent>(events: readonly Event[]): Event[] {
  const followed = new Set(events.flatMap(({ follows }) => follows ?? []));
  return events.filter(({ id }) => !followed.has(id));
}
