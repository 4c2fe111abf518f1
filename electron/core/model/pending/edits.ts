import { groupBy } from '#shared/collections';
import { isGuarded } from '#shared/format/paths';
import { baseName, skillOf } from '#shared/markdown/file-kinds';
import { attachedTo } from '#shared/remembering';
import { blobId } from '#core/storage/git/blob-id';
import { checkOutPast } from '#core/storage/git/conversion';
import { readWorking } from '#core/storage/git/working-files';
import type { Snapshot } from '#core/storage/memory/snapshot';
import { assemble, changedFilesOf } from './changed-files';
import { type ChangedFile, type Item, itemId } from './item';

/** The guarded files that differ from the last commit. */
export function uncommittedPaths(snapshot: Snapshot): string[] {
  const { files, committed } = snapshot;
  // A file that cannot be read is not thereby deleted.
  const unreadable = snapshot
    .problems()
    .map(({ file }) => file)
    .filter((file) => !files.has(file));
  const differing: string[] = [];
  files.forEach(({ id, mode }, file) => {
    const item = committed.get(file);
    if (item?.id !== id || item.mode !== mode) differing.push(file);
  });
  committed.forEach((_, file) => files.has(file) || differing.push(file));
  return differing
    .filter((file) => isGuarded(file) && !unreadable.some((own) => file === own || file.startsWith(`${own}/`)))
    .sort();
}

function titleOf(group: string, files: readonly ChangedFile[]): string {
  const [{ file, from, before, after }] = files as [ChangedFile];
  const happened = files.every((own) => !own.before)
    ? 'added'
    : files.every((own) => !own.after)
      ? 'deleted'
      : 'edited';
  if (group !== file) return `The skill ${baseName(group)} was ${happened}`;
  return before && after && from !== file ? `${baseName(from)} was renamed` : `${baseName(file)} was ${happened}`;
}

/** Edits in place: one item a file, or a skill. */
export const pendingEdits = attachedTo(async (snapshot: Snapshot): Promise<Item[]> => {
  const { memory, committed, files } = snapshot;
  const steps = await Promise.all(
    uncommittedPaths(snapshot).map(async (file) => {
      const [item, seen] = [committed.get(file), files.get(file)];
      const working = seen && readWorking(memory.folder, file);
      const before = item ? await checkOutPast(snapshot, file, item) : null;
      return { file, before, after: working ? { ...working, mode: seen.mode } : null };
    }),
  );
  const changed = changedFilesOf(steps.filter(({ before, after }) => before ?? after)).filter(
    ({ parts }) => parts.length,
  );
  return [...groupBy(changed, ({ file }) => skillOf(file) ?? file)].map(([group, own]) => {
    const id = itemId(
      own.map(({ file, from, before, after }) => [
        file,
        from,
        [before, after].map((content) => content && blobId(content.bytes) + content.mode),
      ]),
    );
    const modified = Math.max(
      ...own.map(({ file }) => files.get(file)?.modifiedMs ?? memory.environment.now().getTime()),
    );
    return {
      id,
      kind: 'edit',
      subject: `edit:${id}`,
      title: titleOf(group, own),
      why: '',
      at: new Date(modified).toISOString(),
      claims: {},
      ...assemble(own),
    };
  });
});
