import { CoppiceError } from '#shared/errors';
import type { ChangeVerdict } from '#shared/contract/review';
import { applyAll, applyChanges } from '#shared/diff/apply';
import type { Change } from '#shared/diff/change';
import { fitText } from '#shared/diff/entry-changes';
import { reopening } from '#shared/diff/place';
import { maskSecretShapes } from '#shared/safety/secret-shapes';
import { toLineFeeds } from '#shared/markdown/lines';
import { MODE } from '#core/storage/git/trees';
import type { Content } from '#core/storage/git/working-files';
import { carryChange } from '#core/storage/memory/carry';
import { type Draft, isSameContent, textIn } from '#core/storage/memory/draft';
import type { ChangedFile, Item, Part } from '#core/model/pending/item';
import { pendingCommits } from '#core/model/pending/outside-commits';
import { reversalElsewhere } from '#core/model/pending/revert-moved-text';

/** By the number of the change. */
export type Verdicts = ReadonlyMap<number, ChangeVerdict>;

/** The step to take for an accepted change: in the person's wording, and aimed at the text that they were shown. */
export function acceptedChange({ n, change, outdated }: Part, verdict: ChangeVerdict | undefined): Change {
  const worded =
    verdict?.text === undefined
      ? change!
      : { ...change!, after: fitText(verdict.text, change!.kind), moved: undefined };
  if (!outdated) return worded;
  const wasShown =
    verdict?.current !== undefined &&
    [outdated.current, outdated.current && maskSecretShapes(outdated.current)].includes(verdict.current);
  if (!wasShown)
    throw new CoppiceError(
      'outdated',
      `Change ${n} was proposed ${outdated.placeIsGone ? 'for a place that is gone' : 'against text that has changed since'}, so nothing was applied.`,
      'Compare the two in the app or with "coppice review", or reject it.',
    );
  const place = worded.place && { ...worded.place, occurrence: 0, copies: undefined };
  return reopening({ ...worded, before: outdated.current, place });
}

/** The file as the verdicts leave it. What was reviewed earlier, and so is not shown, stays. */
function outcomeOf(
  { file, from, before, after, parts }: ChangedFile,
  verdicts: Verdicts,
): { path: string; content: Content | null } {
  const accepts = ({ n }: Part) => n === 0 || verdicts.get(n)?.accept === true;
  const path = parts.some((part) => part.kind === 'rename' && !accepts(part)) ? from : file;
  const inside = parts.filter(({ kind }) => kind !== 'rename');
  if (inside.every((part) => accepts(part) && verdicts.get(part.n)?.text === undefined))
    return { path, content: after };
  if (!inside.some(accepts)) return { path, content: before };
  const changes = inside
    .filter((part) => part.change && accepts(part))
    .map((part) => acceptedChange(part, verdicts.get(part.n)));
  const text = applyAll(file, textIn(before), changes);
  const keepsOldMode = inside.some((part) => part.kind === 'opaque' && !accepts(part));
  return {
    path,
    content:
      text === null ? null : { bytes: Buffer.from(text), mode: (keepsOldMode ? before : after)?.mode ?? MODE.file },
  };
}

async function applyToEdit(draft: Draft, changed: ChangedFile, verdicts: Verdicts): Promise<void> {
  const { file, from, after } = changed;
  const isAsShown =
    isSameContent((await draft.contents(file)).working, after) &&
    (from === file || !(await draft.contents(from)).working);
  if (!isAsShown)
    throw new CoppiceError(
      'changed',
      `${file} has changed since it was shown, so nothing was done.`,
      'Look at the queue again.',
    );
  const { path, content } = outcomeOf(changed, verdicts);
  for (const own of [from, file]) await draft.write(own, null);
  await draft.set(path, { committed: content, working: content });
}

/**
 * Rejected text that has left its file is taken out wherever it went, and then counts here as accepted. Not so where a
 * change that still waits has replaced or moved it: rejecting that one would bring it back unseen.
 */
async function lessWhatHasGone(
  draft: Draft,
  item: Item,
  { file, parts }: ChangedFile,
  verdicts: Verdicts,
): Promise<Verdicts> {
  const committedText = async (own: string) => textIn((await draft.contents(own)).committed);
  const live = toLineFeeds((await committedText(file)) ?? '');
  // An entry whose other lines have been edited since still holds the rejected ones.
  const isPartlyLive = (change: Change) =>
    change.before !== null &&
    applyChanges(file, live, [{ ...change, before: change.after, after: change.before }]).outcomes[0]!.rebased;
  const gone = parts.filter(
    ({ n, kind, after, change }) =>
      change &&
      verdicts.get(n)?.accept === false &&
      after &&
      !live.includes(kind === 'file' ? toLineFeeds(after) : after) &&
      !isPartlyLive(change),
  );
  if (!gone.length) return verdicts;
  const waiting = (await pendingCommits(draft.snapshot)).filter(({ id }) => id !== item.id);
  for (const part of gone) {
    const later = waiting.find(({ changes }) =>
      changes.some((own) => own.file === file && own.before?.includes(part.after!)),
    );
    if (later)
      throw new CoppiceError(
        'changed',
        `That entry in ${file} has changed since, so nothing was done.`,
        `Decide on the later commit first: ${maskSecretShapes(later.title)}`,
      );
    await draft.apply(await reversalElsewhere(draft.snapshot, item.observed!.commit!, part, committedText));
  }
  const settled = gone.filter(({ kind }) => kind !== 'file' || !live);
  return new Map([...verdicts, ...settled.map(({ n }) => [n, { n, accept: true }] as const)]);
}

async function applyToCommit(draft: Draft, item: Item, changed: ChangedFile, verdicts: Verdicts): Promise<void> {
  const { file, after } = changed;
  const { path, content } = outcomeOf(changed, await lessWhatHasGone(draft, item, changed, verdicts));
  if (!isSameContent(content, after)) {
    const { committed, working } = await draft.contents(file);
    await draft.set(file, {
      committed: carryChange(file, committed, after, content),
      working: carryChange(file, working, after, content),
    });
  }
  if (path !== file) await draft.rename(file, path);
}

/** Makes the memory's files what the verdicts say. */
export async function applyVerdicts(draft: Draft, item: Item, verdicts: Verdicts): Promise<void> {
  if (item.kind === 'proposal') {
    const accepted = item.changes.filter(({ n }) => verdicts.get(n)?.accept);
    return draft.apply(accepted.map((part) => acceptedChange(part, verdicts.get(part.n))));
  }
  for (const changed of item.changedFiles!)
    await (item.kind === 'edit'
      ? applyToEdit(draft, changed, verdicts)
      : applyToCommit(draft, item, changed, verdicts));
}
