import { z } from 'zod';
import type { Change } from '../diff/change';
import type { Done } from './memory';
import { ANYONE, read, returns, write } from './method';

export type WarningKind =
  | 'duplicate'
  | 'contradiction'
  | 'rejected-before'
  | 'over-budget'
  | 'secret'
  | 'hidden-text'
  | 'suspicious'
  | 'shrinks'
  | 'outdated';

export interface Warning {
  readonly kind: WarningKind;
  readonly message: string;
  /** The change that it is about; none if it is about a whole file. */
  readonly n?: number;
  readonly file?: string;
  /** The live entry that is repeated or contradicted. */
  readonly entry?: { readonly id: string; readonly file: string; readonly text: string };
}

export interface ShownChange {
  /** Starts at 1. */
  readonly n: number;
  readonly file: string;
  /** `rename` has the two paths as `before` and `after`. `opaque` describes what has no text: a binary, a link, a mode. */
  readonly kind: Change['kind'] | 'rename' | 'opaque';
  /** Secrets are masked in every text here, and then `masked` is set and the change cannot be edited. */
  readonly before: string | null;
  readonly after: string | null;
  readonly masked?: boolean;
  readonly headings: readonly string[];
  readonly above?: string;
  readonly below?: string;
  readonly newFile?: boolean;
  readonly moved?: boolean;
  /**
   * Set when the target has changed since: `before` is the base, and `current` the text now, or null if it is gone.
   * An addition is outdated when its heading, lead-in or table is gone.
   */
  readonly outdated?: { readonly current: string | null; readonly placeIsGone?: boolean };
  /** Accepting it would alter nothing. */
  readonly already?: boolean;
  /** Estimated, and negative for a saving. */
  readonly tokens: number;
}

export interface QueueItem {
  /** Hashes what the item shows, so it stops matching when that changes. */
  readonly id: string;
  readonly kind: 'proposal' | 'edit' | 'commit';
  readonly title: string;
  /** The proposer's reason or the commit's message. */
  readonly why: string;
  readonly at: string;
  /** What the proposal or the commit's trailers say of themselves. Anyone can write these. */
  readonly claims: {
    readonly agent?: string;
    readonly machine?: string;
    readonly project?: string;
    readonly source?: string;
  };
  /** What git shows. */
  readonly observed?: { readonly commit: string; readonly author: string };
  readonly files: readonly string[];
  readonly changes: readonly ShownChange[];
  readonly warnings: readonly Warning[];
  /** The change in size, and the part of it that every session loads. */
  readonly tokens: { readonly total: number; readonly everySession: number };
  /** Other proposals for one of the same entries. */
  readonly rivals: readonly string[];
  /** Other proposals that say the same. */
  readonly repeats: readonly string[];
  /** Kept on this machine until it is approved. */
  readonly local?: boolean;
  /** Why the proposal's file cannot be read. It has no changes, and can only be rejected. */
  readonly broken?: string;
}

export interface FileVersions {
  readonly file: string;
  readonly before: string | null;
  readonly after: string | null;
}

/** What the warnings are worked out from. Nothing in it is masked. */
export interface Examined {
  readonly id: string;
  readonly kind: QueueItem['kind'];
  /** For a proposal, what made it: `cli`, `mcp`, `consolidation` and so on. */
  readonly source?: string;
  readonly changes: readonly Pick<ShownChange, 'n' | 'file' | 'kind' | 'before' | 'after' | 'headings' | 'moved'>[];
  /** Files that the proposer wrote out whole. */
  readonly rewrites?: readonly string[];
  /** Each text file, whole, without and with the item. */
  readonly files: readonly FileVersions[];
}

export interface PastVerdict {
  readonly event: string;
  readonly at: string;
  readonly machine: string;
  /** `policy` marks the digest: accepted by a folder's policy and not by a person. */
  readonly via: string;
  readonly kind: QueueItem['kind'];
  readonly title: string;
  readonly agent?: string;
  readonly reason?: string;
  readonly undone: boolean;
  /** The texts are null where they were never committed and this machine does not hold them. */
  readonly changes: readonly {
    readonly n: number;
    readonly file: string;
    readonly accepted: boolean;
    readonly why?: string;
    readonly before: string | null;
    readonly after: string | null;
  }[];
}

export interface Proposed {
  readonly id: string;
  readonly warnings: readonly Warning[];
}

const text = z.string().max(4_000_000);
const label = z.string().max(200);
const ids = z.array(z.string().min(1)).min(1);

export const requestedChange = z.union([
  z.strictObject({ file: z.string(), add: text, under: label.optional() }),
  z.strictObject({ file: z.string(), replace: text, with: text }),
  z.strictObject({ file: z.string(), remove: text }),
  z.strictObject({ file: z.string(), content: text.nullable() }),
]);
export type RequestedChange = z.infer<typeof requestedChange>;

const changeVerdict = z.object({
  n: z.number().int().min(1),
  accept: z.boolean(),
  /** The person's wording, in place of `after`. */
  text: text.optional(),
  /** To accept an outdated change: the `outdated.current` that was shown. */
  current: text.nullable().optional(),
  /** The live entry, or entries, that the accepted text supersedes. */
  supersedes: z.union([z.string(), z.array(z.string())]).optional(),
  /** The scope that the accepted text goes to, in place of the file that it was proposed for. */
  to: label.optional(),
  /** Why this one change is rejected. */
  why: text.optional(),
});
export type ChangeVerdict = z.infer<typeof changeVerdict>;

export const reviewMethods = {
  /** Proposals, then edits, then commits; oldest first, with rivals and repeats next to each other. */
  'review.queue': read(z.object({}), returns<readonly QueueItem[]>(), ANYONE),
  'review.source': read(z.object({ id: z.string() }), returns<readonly FileVersions[]>()),
  /** Newest first. */
  'review.verdicts': read(
    z.object({ limit: z.number().int().min(1).default(200), only: z.enum(['digest', 'rejections']).optional() }),
    returns<readonly PastVerdict[]>(),
    ANYONE,
  ),
  'review.propose': write(
    z.object({
      changes: z.array(requestedChange).min(1),
      why: z.string().trim().min(1, 'Give a reason.').max(20_000),
      title: label.optional(),
      agent: label.optional(),
      project: label.optional(),
      /** The folder that it comes from. Default: the caller's. */
      cwd: z.string().optional(),
    }),
    returns<Proposed>(),
    ANYONE,
  ),
  /** One item. A change that is not listed is rejected. */
  'review.decide': write(
    z.object({ id: z.string().min(1), verdicts: z.array(changeVerdict), why: text.optional() }),
    returns<Done>(),
  ),
  /** Whole items, in one commit that one undo reverses. With more than one, none may have a warning. */
  'review.approve': write(z.object({ ids, to: label.optional() }), returns<Done>()),
  'review.reject': write(z.object({ ids, why: text.optional() }), returns<Done>()),
  /** The folders that are set to "accept and list". */
  'review.policies': read(z.object({}), returns<readonly string[]>()),
  'review.setPolicy': write(
    z.object({ folder: z.string().min(1), policy: z.enum(['review', 'accept']) }),
    returns<Done>(),
  ),
};
