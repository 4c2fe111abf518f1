import { z } from 'zod';
import type { Done } from './memory';
import { read, returns, write } from './method';
import type { FileVersions } from './review';

export interface Composted {
  /** The id that the entry had. */
  readonly id: string;
  readonly file: string;
  readonly headings: readonly string[];
  readonly text: string;
  readonly why: string | null;
  /** The id of the entry that replaced it, live or itself retired. */
  readonly successor: string | null;
  readonly successorText: string | null;
  /** `rejected` is text from an edit in place, which only this machine holds. */
  readonly how: 'pruned' | 'superseded' | 'removed' | 'rejected';
  readonly at: string;
  readonly machine: string;
}

export interface PrunePreview {
  readonly files: readonly FileVersions[];
  readonly tokens: number;
}

/** A pin whose entry can no longer be found. */
export interface LostPin {
  readonly id: string;
  readonly file: string;
  readonly text: string;
}

/** Every id may be shortened to a prefix that only one entry has. */
const id = z.string().min(1);
const ids = z.array(id).min(1);
const text = z.string().max(4_000_000);
const why = text.optional();
const day = z.iso.date().nullable().optional();

export const curateMethods = {
  /** The person's own entry, with no queue. Without a file it goes to `personal/about-me.md`, or else `AGENTS.md`. */
  'curate.remember': write(
    z.object({ text, file: z.string().optional(), under: z.string().optional() }),
    returns<Done & { readonly id: string }>(),
  ),
  'curate.edit': write(z.object({ id, text }), returns<Done & { readonly id: string }>()),
  'curate.preview': read(z.object({ ids }), returns<PrunePreview>()),
  /** With `tidy`, the headings, labels and table heads that are left empty go too. */
  'curate.prune': write(z.object({ ids, why, tidy: z.boolean().optional() }), returns<Done>()),
  /** Moves entries to records that no agent loads. `archives` names those files. */
  'curate.archive': write(z.object({ ids }), returns<Done & { readonly archives: readonly string[] }>()),
  /** The file in which a merge of these entries would stand. */
  'curate.mergeTarget': read(z.object({ ids, with: text }), returns<string>()),
  /** Retires entries for new text or an existing entry. Two ids make a merge, in the place that reaches more sessions. */
  'curate.supersede': write(
    z.object({ ids, with: text.optional(), by: id.optional(), why }),
    returns<Done & { readonly id: string }>(),
  ),
  'curate.confirm': write(z.object({ ids }), returns<Done>()),
  'curate.pin': write(z.object({ ids }), returns<Done>()),
  'curate.unpin': write(z.object({ ids }), returns<Done>()),
  'curate.lostPins': read(z.object({}), returns<readonly LostPin[]>()),
  /** A date that is left out stays, and null clears it. */
  'curate.schedule': write(z.object({ id, reviewBy: day, expires: day }), returns<Done>()),
  /** Dismisses all of these entries' flags until their text changes. */
  'curate.keep': write(z.object({ ids }), returns<Done>()),
  'curate.keepBoth': write(z.object({ ids: z.tuple([id, id]) }), returns<Done>()),
  /** Newest first. */
  'curate.compost': read(z.object({}), returns<readonly Composted[]>()),
  'curate.restore': write(z.object({ id }), returns<Done & { readonly id: string }>()),
};
