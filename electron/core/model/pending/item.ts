import { createHash } from 'node:crypto';
import type { Examined, QueueItem, ShownChange } from '#shared/contract/review';
import type { Outcome } from '#shared/diff/apply';
import type { Change } from '#shared/diff/change';
import type { FileStep } from '#shared/format/event';
import { estimateTokens } from '#shared/health/budget/tokens';
import type { Content } from '#core/storage/git/working-files';
import { textIn } from '#core/storage/memory/draft';

/** A change as it is shown, with the step behind it. A rename and an opaque change have none. */
export interface Part extends ShownChange {
  readonly change?: Change;
}

/** One file of an edit or a commit. */
export interface ChangedFile {
  readonly file: string;
  /** Its path before, which differs after a rename. */
  readonly from: string;
  readonly before: Content | null;
  readonly after: Content | null;
  /** Every change from one to the other, also those that have been reviewed before and are not shown. */
  readonly parts: readonly Part[];
}

/** What waits for review, unmasked and not yet examined for warnings. */
export interface Item
  extends Examined, Pick<QueueItem, 'title' | 'why' | 'at' | 'claims' | 'observed' | 'local' | 'broken'> {
  /** What a verdict on it is about. */
  readonly subject: string;
  readonly changes: readonly Part[];
  /** A proposal's file in the memory. */
  readonly record?: string;
  /** Its text is accepted into a local project, so it stays on this machine even then. */
  readonly staysLocal?: boolean;
  readonly changedFiles?: readonly ChangedFile[];
  /** For a commit, what a verdict must list for it to count as reviewed. */
  readonly unseen?: readonly FileStep[];
}

/** Approving a local proposal shares its text. The words that its proposer gave with it may say more, and stay here. */
export const hasPrivateReason = ({ local, claims }: Item) =>
  Boolean(local) && /^(?:cli|mcp)$/.test(claims.source ?? '');

export function itemId(...shown: unknown[]): string {
  return createHash('sha256').update(JSON.stringify(shown)).digest('hex').slice(0, 16);
}

/** Its `n` is set when the item is put together. */
export function partOf(stored: Change, outcome: Outcome, newFile: boolean): Part {
  const change = outcome.rebased ?? stored;
  const { file, kind, before, after, place, moved } = change;
  return {
    n: 0,
    file,
    kind,
    before,
    after,
    change,
    moved,
    headings: place?.headings ?? [],
    above: outcome.above,
    below: outcome.below,
    newFile: newFile || undefined,
    already: outcome.state === 'already' || undefined,
    outdated:
      outcome.state === 'outdated' ? { current: outcome.current ?? null, placeIsGone: outcome.placeIsGone } : undefined,
    tokens: outcome.state === 'already' ? 0 : estimateTokens(after ?? '') - estimateTokens(before ?? ''),
  };
}

/** The texts of an edit or a commit by path, a rename being one file gone and one new. */
export function textStepsOf({ changedFiles = [] }: Item) {
  return changedFiles.flatMap(({ file, from, before, after }) =>
    from === file
      ? [{ file, before: textIn(before), after: textIn(after) }]
      : [
          { file: from, before: textIn(before), after: null },
          { file, before: null, after: textIn(after) },
        ],
  );
}
