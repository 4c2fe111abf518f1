import { mergeText } from '#shared/diff/merge';
import { composeMessage, readCommit } from '#core/storage/git/commits';
import { checkOut, storeContent } from '#core/storage/git/conversion';
import { runHook } from '#core/storage/git/hooks';
import { type IndexUpdate, readStaged } from '#core/storage/git/index-file';
import { makeCommit } from '#core/storage/git/make-commit';
import { publish, type WorkingUpdate } from '#core/storage/git/publish';
import { MODE, type TreeItem, updateTree } from '#core/storage/git/trees';
import { type Content, readWorking } from '#core/storage/git/working-files';
import { loadMachine } from '#core/base/machine';
import { type Draft, isSameContent, textIn, type Versions } from './draft';

export interface Message {
  readonly summary: string;
  /** The agent whose text this is, for the commit's trailer. */
  readonly agent?: string;
}

/** What someone has staged for this file stays staged, with our change made in it too; else their commit would undo ours. */
function restage(
  file: string,
  staged: Content | null,
  first: Versions<Content>,
  now: Versions<Content>,
): Content | null {
  if (isSameContent(staged, first.working)) return now.working;
  if (isSameContent(first.committed, now.committed)) return staged;
  const [base, theirs, ours] = [textIn(first.committed), textIn(staged), textIn(now.committed)];
  if (theirs === null || ours === null) return now.committed;
  return { bytes: Buffer.from(mergeText(file, base, theirs, ours).text!), mode: staged!.mode };
}

/** Commits exactly the draft's paths, on top of the snapshot's commit. */
export async function commitDraft(
  { context, snapshot, files, records, sharedSummary }: Draft,
  { summary, agent }: Message,
): Promise<string> {
  const { memory, requirements, head, committed } = snapshot;
  const store = async (file: string, content: Content | null): Promise<TreeItem | null> =>
    content && storeContent(snapshot, file, content);
  const tree = new Map<string, TreeItem | null>();
  const index: IndexUpdate[] = [];
  const working: WorkingUpdate[] = [];

  const changed = [...files].filter(
    ([, { first, now }]) =>
      !isSameContent(first.committed, now.committed) || !isSameContent(first.working, now.working),
  );
  const staged = await readStaged(
    memory,
    changed.map(([file]) => file),
  );
  for (const [path, { first, now }] of changed) {
    const item = isSameContent(first.committed, now.committed)
      ? (committed.get(path) ?? null)
      : await store(path, now.committed);
    const rewrites = !isSameContent(first.working, now.working);
    tree.set(path, item);
    if (rewrites)
      working.push({
        path,
        before: first.working,
        after: now.working,
        isCommitted: !requirements.converts && isSameContent(first.working, first.committed),
      });
    const row = staged.get(path);
    // `git add -N` leaves a row with no content, which stages nothing.
    if (
      row?.id === committed.get(path)?.id ||
      (!committed.has(path) && row?.id === memory.objects.idOf(Buffer.alloc(0)))
    ) {
      index.push({ path, item, isFresh: rewrites && isSameContent(now.working, now.committed) });
    } else {
      const content = row ? await checkOut(snapshot, path, row) : null;
      index.push({ path, item: await store(path, restage(path, content, first, now)) });
    }
  }
  for (const [path, text] of records) {
    const present = readWorking(memory.folder, path);
    const content = present ?? (text === null ? null : { bytes: Buffer.from(text), mode: MODE.file });
    if (!content) continue;
    if (!present) working.push({ path, before: null, after: content });
    tree.set(path, await store(path, content));
    index.push({ path, item: tree.get(path)!, isFresh: !present });
  }

  const root = await updateTree(
    memory.objects,
    head && (await readCommit(memory.objects, head)).tree,
    [...tree].map(([path, item]) => [memory.prefix + path, item]),
  );
  const message = composeMessage(sharedSummary ?? summary, {
    'Coppice-Machine': loadMachine(context.environment).name,
    'Coppice-Agent': agent,
  });
  let commit = '';
  const make = async () =>
    (commit = await makeCommit(memory, requirements, { tree: root, parents: head ? [head] : [], message }));
  // Hooks read the working files, and may write to them.
  const steps = requirements.hooks.length
    ? { to: make, index: index.map((update) => ({ ...update, isFresh: false })) }
    : { to: await make(), index };
  await publish(memory, { from: head, reason: summary, working, ...steps });
  if (requirements.hooks.includes('post-commit'))
    await runHook(memory, requirements.config, 'post-commit').catch(() => {});
  return commit;
}
