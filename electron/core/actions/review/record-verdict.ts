import type { RecordedChange, Retired, VerdictEvent } from '#shared/format/event';
import { maskSecrets } from '#shared/safety/secrets';
import { isMarkdown } from '#shared/markdown/file-kinds';
import { entryWithText, retire, retiredRecord } from '#core/model/compost/retire';
import { saveBackup } from '#core/storage/git/backups';
import type { Draft } from '#core/storage/memory/draft';
import type { LiveEntry } from '#core/storage/memory/entry-id';
import { findEntry } from '#core/storage/memory/find';
import { parseLive } from '#core/storage/memory/snapshot';
import { entrySteps, stepOf } from '#core/storage/memory/steps';
import { hasPrivateReason, type Item, textStepsOf } from '#core/model/pending/item';
import type { Verdicts } from './apply-verdicts';

/** Enough to know a text again. The files and the proposal hold the rest. */
const EXCERPT = 2000;
export const UNNAMED = 'unnamed.md';
const excerpt = async (text: string | null | undefined) => (text ? (await maskSecrets(text)).slice(0, EXCERPT) : text);

/** Whether the same verdict has put the entry into another file, as a consolidation does. */
async function hasMoved(draft: Draft, { files }: Item, { file: from, text }: LiveEntry): Promise<boolean> {
  const gaining = files.filter(
    ({ file, before, after }) => file !== from && after?.includes(text.split('\n')[0]!) && !before?.includes(text),
  );
  for (const { file } of gaining) if (isMarkdown(file) && (await entryWithText(draft, file, text))) return true;
  return false;
}

/** Entries that the verdict takes out of the files: removals that it accepts, and new text that it rejects from an edit. */
async function composted(draft: Draft, item: Item, verdicts: Verdicts, reason: string | undefined): Promise<Retired[]> {
  const retired: Retired[] = [];
  for (const { file, before, after } of item.files.filter((own) => isMarkdown(own.file))) {
    const [old, next] = [parseLive(file, before ?? ''), parseLive(file, after ?? '')];
    for (const part of item.changes.filter((own) => own.file === file && own.change && !own.already)) {
      // A move is a removal and an addition. The entry goes to the compost only if the addition was rejected.
      if (part.moved && (await entryWithText(draft, file, part.before ?? part.after!))) continue;
      const { accept, why = reason, text } = verdicts.get(part.n)!;
      const isRemoval = accept && part.after === null && text === undefined;
      if (!isRemoval && (accept || item.kind !== 'edit')) continue;
      const [document, quoted] = isRemoval ? [old, part.before] : [next, part.after];
      const entries =
        part.kind === 'file'
          ? document.entries
          : document.entries
              .filter((entry) => entry.text === quoted && !retired.some(({ id }) => id === entry.id))
              .slice(-1);
      for (const entry of entries) {
        if (isRemoval && (await hasMoved(draft, item, entry))) continue;
        retired.push(
          await retiredRecord(draft, [[document, entry]], {
            how: isRemoval ? 'removed' : 'rejected',
            why: isRemoval ? (await excerpt(item.local ? null : item.why)) || undefined : why,
          }),
        );
      }
    }
  }
  return retired;
}

/** Writes the event for one item, after `settle` has changed the files. */
export async function recordVerdict(
  draft: Draft,
  item: Item,
  verdicts: Verdicts,
  { summary, why, batch }: { summary: string; why?: string; batch?: string },
): Promise<void> {
  const reason = (await excerpt(why)) || undefined;
  const retired = await composted(draft, item, verdicts, reason);
  const recorded: RecordedChange[] = [];
  const texts: NonNullable<VerdictEvent['texts']>[number][] = [];
  for (const part of item.changes) {
    const verdict = verdicts.get(part.n)!;
    const after = verdict.text ?? part.after;
    const entry =
      verdict.accept && after !== null && part.change ? (await entryWithText(draft, part.file, after))?.id : undefined;
    for (const old of verdict.accept ? [verdict.supersedes || []].flat() : [])
      retired.push(
        await retire(draft, findEntry(draft.snapshot, old), {
          how: 'superseded',
          why: (await excerpt(item.local ? null : item.why)) || undefined,
          successor: entry,
        }),
      );
    recorded.push({
      n: part.n,
      // The name of a new file can say as much as its text.
      ...stepOf({ ...part, after, file: item.local && part.newFile && !verdict.accept ? UNNAMED : part.file }),
      accepted: verdict.accept,
      edited: verdict.text === undefined ? undefined : true,
      entry,
      why: (await excerpt(verdict.why)) || undefined,
    });
    texts.push([(await excerpt(part.before)) ?? null, (await excerpt(after)) ?? null]);
  }
  // What git never held must not reach the remote by way of the ledger.
  const isPrivate =
    item.staysLocal || ((item.kind === 'edit' || item.local) && [...verdicts.values()].some(({ accept }) => !accept));
  const { agent, machine, project } = item.claims;
  const described =
    (item.local && isPrivate) || hasPrivateReason(item)
      ? { title: 'A proposal kept on its machine', keptWhy: saveBackup(draft.snapshot.memory, item.why) }
      : {
          title: await excerpt(item.title),
          why: (await excerpt(item.why)) || undefined,
          project: item.local ? undefined : project,
        };
  if (item.record) draft.records.set(item.record, null);
  await draft.record({
    kind: 'verdict',
    summary,
    subjects: [item.subject],
    item: { kind: item.kind, at: item.at, agent, machine, ...described },
    verdicts: recorded,
    reason,
    batch,
    seen: item.unseen,
    retired: retired.length ? retired : undefined,
    entries: item.kind === 'commit' ? entrySteps(textStepsOf(item)) : undefined,
    ...(isPrivate ? { kept: saveBackup(draft.snapshot.memory, JSON.stringify(texts)) } : { texts }),
  });
}
