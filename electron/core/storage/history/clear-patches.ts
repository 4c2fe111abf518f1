import { isMarkdown } from '#shared/markdown/file-kinds';
import { checkOutPast } from '#core/storage/git/conversion';
import { type Converting, findFilters } from '#core/storage/git/filters';
import { memoryTree } from '#core/storage/git/repository';
import { itemAt } from '#core/storage/git/trees';
import { filePatch, textForHistory } from './library-patches';
import type { CommitPatch } from './patch';

/** Patches compare what git stores. For files behind a filter, this puts patches of the clear text in their place. */
export async function withClearText(
  source: Converting,
  commits: readonly CommitPatch[],
): Promise<readonly CommitPatch[]> {
  if (!source.requirements.filters) return commits;
  const { memory } = source;
  const filtered = await findFilters(
    source,
    commits.flatMap(({ files }) => files.map(({ path }) => path)).filter(isMarkdown),
  );
  const textAt = async (commit: string | undefined, file: string) => {
    const item = await itemAt(memory.objects, await memoryTree(memory, commit ?? null), file);
    return item && textForHistory((await checkOutPast(source, file, item)).bytes);
  };
  const clear: CommitPatch[] = [];
  for (const commit of commits) {
    const files = [];
    for (const patch of commit.files) {
      const { path } = patch;
      files.push(
        filtered.has(path)
          ? filePatch(path, await textAt(commit.parents[0], path), await textAt(commit.oid, path))
          : patch,
      );
    }
    clear.push({ ...commit, files });
  }
  return clear;
}
