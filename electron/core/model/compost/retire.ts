import type { Change } from '#shared/diff/change';
import { removal, restoration } from '#shared/diff/entry-changes';
import type { Retired } from '#shared/format/event';
import { findSecrets } from '#shared/safety/secrets';
import { indexTarget } from '#shared/markdown/link-target';
import { baseName, folderOf, isMarkdown } from '#shared/markdown/file-kinds';
import { markerOf, toLineFeeds } from '#shared/markdown/lines';
import { keepingLast } from '#shared/remembering';
import { saveBackup } from '#core/storage/git/backups';
import { type Draft, textIn } from '#core/storage/memory/draft';
import { entryId, type LiveEntry } from '#core/storage/memory/entry-id';
import { findEntry } from '#core/storage/memory/find';
import { type LiveFile, parseLive, type Snapshot } from '#core/storage/memory/snapshot';
import type { TextStep } from '#core/storage/memory/steps';

export type Located = readonly [file: LiveFile, entry: LiveEntry];
type Cause = Pick<Retired, 'how' | 'why' | 'successor'>;

/** An entry with whatever must go with it: one of Claude's topic files and its index line are one thing. */
export function withCompanions(snapshot: Snapshot, entry: LiveEntry): Located[] {
  const file = snapshot.parse(entry.file)!;
  const beside = (name: string | undefined) =>
    name ? snapshot.parse([folderOf(entry.file), name].filter(Boolean).join('/')) : null;
  const other =
    file.dialect === 'claude-topic'
      ? beside('MEMORY.md')
      : file.dialect === 'claude-index'
        ? beside(indexTarget(entry.text))
        : null;
  const linesFor = (index: LiveFile, topic: LiveFile) =>
    index.entries.filter(({ text }) => indexTarget(text) === baseName(topic.path));
  // A topic that the index lists twice outlives the pruning of one line.
  const companions = !other
    ? []
    : other.dialect !== 'claude-topic'
      ? linesFor(other, file)
      : linesFor(file, other).length === 1
        ? other.entries
        : [];
  return [[file, entry], ...companions.map((companion): Located => [other!, companion])];
}

/** Each chosen entry with its companions, and no entry twice. */
export function chooseEntries(snapshot: Snapshot, ids: readonly string[]) {
  const taken = new Set<string>();
  return ids.flatMap((id) => {
    const located = withCompanions(snapshot, findEntry(snapshot, id)).filter(
      ([, entry]) => !taken.has(entry.id) && taken.add(entry.id),
    );
    return located.length ? [located] : [];
  });
}

/** The compost's record of entries that leave together. Text that git never held, or a secret, stays on this machine. */
export async function retiredRecord(
  draft: Draft,
  located: readonly Located[],
  cause: Cause,
  frames: readonly Change[] = [],
): Promise<Retired> {
  const { id, file, text } = located[0]![1];
  const restore = located.flatMap(([document, entry]) => restoration(entry.file, document, entry));
  const content = { text, restore, ...(frames.length > 0 && { frames }) };
  let isPublic =
    cause.how !== 'rejected' &&
    !(await findSecrets([...frames, ...restore].map(({ after }) => after).join('\n'))).length;
  for (const [document, entry] of located) {
    await draft.contents(entry.file);
    const committed = toLineFeeds(textIn(draft.files.get(entry.file)!.first.committed) ?? '');
    const isPending = draft.snapshot.files.get(entry.file)?.id !== draft.snapshot.committed.get(entry.file)?.id;
    const texts = entry.wholeFile ? [toLineFeeds(document.text)] : [entry.text, ...frames.map(({ after }) => after!)];
    if (isPending && !texts.every((each) => committed.includes(each))) isPublic = false;
  }
  return {
    id,
    file,
    ...cause,
    ...(isPublic ? content : { kept: saveBackup(draft.snapshot.memory, JSON.stringify(content)) }),
  };
}

export function removalOf(located: readonly Located[]) {
  return located.flatMap(([document, entry]) => removal(entry.file, document, entry));
}

/** Takes an entry out of its file, and gives the record for the event. */
export async function retire(draft: Draft, entry: LiveEntry, cause: Cause): Promise<Retired> {
  const located = withCompanions(draft.snapshot, entry);
  await draft.apply(removalOf(located));
  return retiredRecord(draft, located, cause);
}

/** The records of the entries that these steps' earlier texts have and none of the later ones does. */
export function retireLosers(draft: Draft, steps: readonly TextStep[], cause: Cause): Promise<Retired[]> {
  const versions = steps
    .filter(({ file }) => isMarkdown(file))
    .map(({ file, before, after }) => [parseLive(file, before ?? ''), parseLive(file, after ?? '')] as const);
  const kept = new Set(versions.flatMap(([, after]) => after.entries.map(({ text }) => text)));
  const lost = versions.flatMap(([before]) => before.entries.map((entry): Located => [before, entry]));
  return Promise.all(lost.filter(([, { text }]) => !kept.has(text)).map((own) => retiredRecord(draft, [own], cause)));
}

/** The record of a whole file, which restoring brings back byte for byte. */
export function retiredFile(draft: Draft, file: string, content: string): Promise<Retired> {
  const text = toLineFeeds(content).trim();
  const entry = {
    id: entryId(file, text, 0),
    file,
    text,
    line: 1,
    headings: [],
    first: 0,
    last: 0,
    wholeFile: true,
  } as const;
  return retiredRecord(draft, [[parseLive(file, content), entry]], { how: 'removed', why: 'The file was removed.' });
}

const squash = (text: string) => text.slice(markerOf(text).length).replace(/\s+/g, ' ').trim();
const lastParsed = keepingLast<LiveFile>();

/** The entry that the draft's working file holds for this text, which may have been indented on the way in. */
export async function entryWithText(draft: Draft, file: string, text: string): Promise<LiveEntry | undefined> {
  const working = isMarkdown(file) ? textIn((await draft.contents(file)).working) : null;
  const wanted = squash(text);
  const { entries } = lastParsed(draft, [file, working], () => parseLive(file, working ?? ''));
  return entries.findLast((entry) => entry.wholeFile || squash(entry.text) === wanted);
}
