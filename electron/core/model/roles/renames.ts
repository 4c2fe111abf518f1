import { unique } from '#shared/collections';
import type { HistoryIndex } from '#core/storage/history/history-index';

export const isAtOrBelow = (file: string, path: string) => path === '' || file === path || file.startsWith(`${path}/`);

/**
 * The paths that a file or a folder which is gone has had since. A folder whose files went to a new folder is that
 * folder. One whose files were scattered, or joined others, lives on as those files.
 */
export function pathsAfterRenames(index: HistoryIndex, path: string): string[] {
  const { commits, files } = index;
  const touches = (wanted: string) => {
    const own = new Set(files.flatMap((file, number) => (isAtOrBelow(file.path, wanted) ? number : [])));
    return commits.map(
      (commit) =>
        commit.files.some((file) => own.has(file)) || Boolean(commit.renames?.flat().some((file) => own.has(file))),
    );
  };

  function follow(from: string, after: number): string[] {
    const last = touches(from).lastIndexOf(true);
    if (last <= after) return [];
    const moves = (commits[last]!.renames ?? [])
      .map(([old, next]) => ({ old: files[old]!.path, next: files[next]!.path }))
      .filter(({ old }) => isAtOrBelow(old, from));
    const folders = unique(
      moves.flatMap(({ old, next }) => {
        const rest = old.slice(from.length);
        return rest && next.endsWith(rest) ? next.slice(0, -rest.length) : [];
      }),
    ).filter((folder) => touches(folder).indexOf(true) === last);
    const strays = moves.map(({ next }) => next).filter((file) => !folders.some((folder) => isAtOrBelow(file, folder)));
    return [...folders, ...strays].flatMap((target) => [target, ...follow(target, last)]);
  }
  return follow(path, -1);
}
