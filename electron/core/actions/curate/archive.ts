import { addToArchive, archivePath, isArchive, tidyRemoval } from '#shared/archive/archive';
import { groupBy } from '#shared/collections';
import { CoppiceError } from '#shared/errors';
import type { Context } from '#core/base/context';
import type { Draft } from '#core/storage/memory/draft';
import type { LiveEntry } from '#core/storage/memory/entry-id';
import { parseLive, type Snapshot } from '#core/storage/memory/snapshot';
import { writeMemory } from '#core/storage/memory/write';
import { readRoles } from '#core/model/roles/read-roles';
import { chooseEntries } from '#core/model/compost/retire';
import { describeEntries } from '#core/model/compost/summary';

/** Tells where the archive of each file of this memory lies. */
export async function readArchivePaths(context: Context, snapshot: Snapshot): Promise<(file: string) => string> {
  const roles = await readRoles(context, snapshot);
  return (file) => archivePath(file, (path) => roles.of(path).role === 'loaded');
}

/** An entry that was never committed is not committed in the archive either, so it still waits for review. */
async function moveToArchive(draft: Draft, file: string, entries: readonly LiveEntry[], target: string) {
  const source = draft.snapshot.parse(file)!;
  const committed = parseLive(file, (await draft.read(file)).committed ?? '');
  const ids = new Set(entries.map(({ id }) => id));
  const published = committed.entries.filter(({ id }) => ids.has(id));
  const present = await draft.read(target);
  await draft.set(target, {
    working: addToArchive(present.working, file, source, entries),
    committed: published.length ? addToArchive(present.committed, file, committed, published) : undefined,
  });
  await draft.apply(tidyRemoval(file, source, entries));
}

export function archive(context: Context, ids: readonly string[]) {
  return writeMemory(context, async (draft) => {
    const chosen = chooseEntries(draft.snapshot, ids);
    const archiveOf = await readArchivePaths(context, draft.snapshot);
    const entries = chosen.flat().map(([, entry]) => entry);
    const archives: string[] = [];
    for (const [file, own] of groupBy(entries, (entry) => entry.file)) {
      if (isArchive(file))
        throw new CoppiceError(
          'no-change',
          `${file} is an archive already.`,
          'Nothing was changed. Prune the entry to remove it.',
        );
      archives.push(archiveOf(file));
      await moveToArchive(draft, file, own, archiveOf(file));
    }
    const summary = `Archive ${describeEntries(chosen.map((located) => located[0]![1]))}`;
    await draft.record({ kind: 'archive', summary, subjects: entries.map(({ id }) => `entry:${id}`) });
    return { summary, archives };
  });
}
