import { groupBy } from '#shared/collections';
import { applySafely } from '#shared/diff/apply';
import { addition, removal, replacement } from '#shared/diff/entry-changes';
import { diffText } from '#shared/diff/diff';
import { mergeText } from '#shared/diff/merge';
import { reopening } from '#shared/diff/place';
import type { VerdictEvent } from '#shared/format/event';
import { parseFile } from '#shared/markdown/parse';
import type { Context } from '#core/base/context';
import { type Draft, textIn } from '#core/storage/memory/draft';
import { hashText } from '#core/storage/memory/entry-id';
import { writeMemory } from '#core/storage/memory/write';
import { readClear } from '#core/storage/git/conversion';
import { MODE } from '#core/storage/git/trees';
import { retireLosers } from '#core/model/compost/retire';
import { disputed } from './verdict-conflicts';

/** From what a verdict made to what was there before it, by hash. */
interface Reversal {
  readonly from: string | null;
  readonly to: string | null;
  /** What the verdict quotes, which may be cut short or masked. */
  readonly quoted: string | null;
}

/** The file before and after a verdict. Of verdicts given together, only the outer two versions are in a commit. */
async function readEnds({ snapshot }: Draft, verdict: VerdictEvent, file: string) {
  const { ledger, memory } = snapshot;
  const together = verdict.batch
    ? ledger.activeEvents('verdict').filter(({ batch }) => batch === verdict.batch)
    : [verdict];
  const steps = together.flatMap(({ files = [] }) => files.filter((step) => step.file === file));
  const read = async (id: string | null | undefined) => {
    if (!id) return id;
    return (await memory.objects.find(id))
      ? (await readClear(snapshot, file, { id, mode: MODE.file })).toString()
      : undefined;
  };
  return { before: await read(steps[0]?.before), after: await read(steps.at(-1)?.after) };
}

/** For when the verdict's versions are gone, as after a rebase. An entry that has moved on since is left alone. */
function reverseByHash(file: string, text: string | null, { from, to, quoted }: Reversal): string | null {
  if (to !== null && hashText(quoted ?? '') !== to) return text;
  const document = parseFile(file, text ?? '');
  const find = (hash: string | null) => document.blocks.findIndex((block) => hashText(block.text) === hash);
  const span = { first: find(from), last: find(from) };
  if (from === null ? find(to) >= 0 : span.first < 0) return text;
  const changes =
    to === null
      ? removal(file, document, span)
      : from === null
        ? [addition(file, document, quoted!)]
        : replacement(file, document, span, quoted!);
  return applySafely(file, text, changes).text;
}

function reverseIn(
  file: string,
  text: string | null,
  ends: Awaited<ReturnType<typeof readEnds>>,
  reversals: readonly Reversal[],
) {
  const { before, after } = ends;
  if (before === undefined || after === undefined)
    return reversals.reduce((left, one) => reverseByHash(file, left, one), text);
  const hashOf = (part: string | null) => (part === null ? null : hashText(part));
  const isWanted = (made: string | null, old: string | null) =>
    reversals.some(({ from, to }) => from === hashOf(made) && to === hashOf(old));
  if (isWanted(after, before)) return text === after ? before : mergeText(file, after, text, before ?? '').text;
  const changes = diffText(file, after, before ?? '').filter((change) => isWanted(change.before, change.after));
  const reversed = applySafely(file, text, changes.map(reopening)).text;
  return before === null && !reversed?.trim() ? null : reversed;
}

/** Undoes the verdict that lost, and takes what it alone did out of the merged files. */
export function overrule(context: Context, loser: VerdictEvent, winner: VerdictEvent): Promise<unknown> {
  return writeMemory(context, async (draft) => {
    // Approving acts on a proposal, and rejecting on a commit; the other verdict leaves the files as they are.
    const acted = disputed(loser, winner).filter(({ accepted }) => accepted === (loser.item.kind === 'proposal'));
    for (const [file, own] of groupBy(acted, ({ step }) => step.file)) {
      const reversals = own.map(({ step, before, after }) =>
        step.accepted
          ? { from: step.after, to: step.before, quoted: before }
          : { from: step.before, to: step.after, quoted: after },
      );
      const [{ committed, working }, ends] = [await draft.read(file), await readEnds(draft, loser, file)];
      await draft.set(file, {
        committed: reverseIn(file, committed, ends, reversals),
        working: reverseIn(file, working, ends, reversals),
      });
    }
    const successors = new Set(acted.map(({ step }) => step.entry));
    const superseded = loser.retired?.filter(({ successor }) => successor && successors.has(successor)) ?? [];
    await draft.apply(superseded.flatMap(({ restore = [] }) => restore.map(reopening)));
    const summary = `Keep the verdict of ${winner.machine.name} on “${winner.item.title}”`;
    const steps = [...draft.files].map(([file, { first, now }]) => ({
      file,
      before: textIn(first.committed),
      after: textIn(now.committed),
    }));
    const retired = await retireLosers(draft, steps, {
      how: 'removed',
      why: `The verdict of ${winner.machine.name} was kept.`,
    });
    await draft.record({
      kind: 'undo',
      undoes: [loser.id],
      keeps: winner.id,
      subjects: loser.subjects,
      summary,
      retired,
    });
    return { summary };
  });
}
