import path from 'node:path';
import type { FileVersions, Warning, WarningKind } from '#shared/contract/review';
import { applyChanges } from '#shared/diff/apply';
import type { Change } from '#shared/diff/change';
import { diffText } from '#shared/diff/diff';
import { reopening } from '#shared/diff/place';
import type { Context } from '#core/base/context';
import { MODE } from '#core/storage/git/trees';
import { textFault } from '#core/base/decode';
import type { Snapshot } from '#core/storage/memory/snapshot';
import type { Item } from '#core/model/pending/item';
import { warningsOfText } from '#core/actions/review/queue';
import { reversalElsewhere } from '#core/model/pending/revert-moved-text';
import { checkOut, readClear } from '#core/storage/git/conversion';

/** The memory as agents may see it: the last commit, less the unreviewed changes that carry a serious warning. */
export interface LiveFiles {
  readonly paths: readonly string[];
  /** Follows links that stay inside the memory. Null if there is no such file. */
  readonly resolve: (file: string) => Promise<string | null>;
  /** Null for a file that is missing or is not text. */
  readonly read: (file: string) => Promise<string | null>;
  /** The files from which something is held back. */
  readonly withheld: readonly string[];
}

const SERIOUS: readonly WarningKind[] = ['secret', 'hidden-text', 'suspicious', 'shrinks'];

async function committedText(snapshot: Snapshot, file: string): Promise<string | null> {
  const item = snapshot.committed.get(file);
  const bytes = item && (await readClear(snapshot, file, item, checkOut));
  return bytes && !textFault(bytes) ? bytes.toString() : null;
}

/** The steps that take an item's flagged changes out of one file. A warning about the whole file takes out all. */
function reversal(item: Item, warnings: readonly Warning[], { file, before, after }: FileVersions): Change[] {
  const own = warnings.filter((warning) => SERIOUS.includes(warning.kind) && (warning.file ?? file) === file);
  if (own.length === 0) return [];
  const reverse = diffText(file, after, before);
  if (own.some(({ n }) => n === undefined)) return reverse;
  const flagged = item.changes.filter((part) => part.file === file && own.some(({ n }) => n === part.n));
  // A file that arrived whole goes whole.
  return reverse.filter((step) =>
    flagged.some(
      (part) =>
        step.kind === 'file' ||
        part.kind === 'file' ||
        (part.after === step.before && (part.after !== null || part.before === step.after)),
    ),
  );
}

export async function readLiveFiles(
  context: Context,
  snapshot: Snapshot,
  commits: readonly Item[],
): Promise<LiveFiles> {
  const warnings = await Promise.all(commits.map((item) => warningsOfText(context, snapshot, item)));
  const texts = new Map<string, string | null>();
  const textOf = async (file: string) => (texts.has(file) ? texts.get(file)! : committedText(snapshot, file));
  for (const [index, item] of [...commits.entries()].reverse()) {
    const flagged = item.changes.filter((part) =>
      warnings[index]!.some(({ kind, n }) => n === part.n && SERIOUS.includes(kind)),
    );
    for (const part of flagged) {
      for (const step of await reversalElsewhere(snapshot, item.observed!.commit!, part, textOf))
        texts.set(step.file, applyChanges(step.file, await textOf(step.file), [step]).text);
    }
    for (const versions of item.files) {
      const { file } = versions;
      const steps = reversal(item, warnings[index]!, versions);
      if (steps.length === 0) continue;
      const text = await textOf(file);
      // Later entries in a file that is new must not go with the flagged one, nor keep it alive.
      const exact = steps.flatMap((step) =>
        step.kind === 'file' && step.after === null && step.before !== text ? diffText(file, step.before, '') : step,
      );
      texts.set(file, applyChanges(file, text, exact.map(reopening)).text);
    }
  }

  async function resolve(file: string, hops = 8): Promise<string | null> {
    if (snapshot.committed.get(file)?.mode !== MODE.link)
      return snapshot.committed.has(file) || texts.has(file) ? file : null;
    const target = await committedText(snapshot, file);
    return target && hops > 0 ? resolve(path.posix.join(path.posix.dirname(file), target), hops - 1) : null;
  }

  return {
    paths: [...new Set([...snapshot.committed.keys(), ...texts.keys()])].sort(),
    resolve: (file) => resolve(file),
    read: textOf,
    withheld: [...texts.keys()],
  };
}
