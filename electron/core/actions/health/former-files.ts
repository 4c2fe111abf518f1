import { groupBy } from '#shared/collections';
import { resolveFrom } from '#shared/health/references/references';
import { baseName } from '#shared/markdown/file-kinds';
import type { Context } from '#core/base/context';
import type { Snapshot } from '#core/storage/memory/snapshot';

/** Null if the memory never had the file that a target names. Otherwise where it is now, if it was only moved. */
type Formerly = (from: string, target: string) => Promise<{ readonly movedTo?: string } | null>;

/** The history is read only once someone asks. */
export function formerFiles(context: Context, snapshot: Snapshot): Formerly {
  async function load() {
    const { files, commits } = await (
      await import('#core/storage/history/history')
    ).loadHistoryIndex(context, snapshot);
    const renames = commits.flatMap((commit) => commit.renames ?? []);
    return {
      byName: groupBy(
        files.map(({ path }) => path),
        baseName,
      ),
      renamed: new Map(renames.map(([from, to]) => [files[from]!.path, files[to]!.path])),
    };
  }
  let past: ReturnType<typeof load> | undefined;
  return async (from, target) => {
    const { byName, renamed } = await (past ??= load());
    const paths = byName.get(baseName(target)) ?? [];
    const meant = [resolveFrom(from, target), resolveFrom('', target)];
    let file = paths.find((path) => meant.includes(path)) ?? (target.includes('/') ? undefined : paths[0]);
    if (file === undefined) return null;
    // A file may have been renamed back and forth, so the steps are counted.
    for (let steps = renamed.size; file !== undefined && steps >= 0; steps--, file = renamed.get(file))
      if (snapshot.files.has(file)) return { movedTo: file };
    return {};
  };
}
