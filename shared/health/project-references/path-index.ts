import { groupBy } from '../../collections';
import { baseName, folderOf } from '../../markdown/file-kinds';

/** Some files and the folders above them, by paths from the top of a repository. */
export interface PathIndex {
  readonly has: (path: string) => boolean;
  readonly isFile: (path: string) => boolean;
  /** The paths whose last parts are these. */
  readonly endingWith: (tail: string) => readonly string[];
  readonly inside: (folder: string) => readonly string[];
}

export const joinPath = (folder: string, name: string) => (folder && name ? `${folder}/${name}` : folder || name);

export function indexPaths(files: Iterable<string>, isLeftOut = (_path: string) => false): PathIndex {
  const leaves = new Set(files);
  const paths = new Set<string>();
  for (const file of leaves)
    for (let path = file; path && !paths.has(path) && !isLeftOut(path); path = folderOf(path)) paths.add(path);
  const [byName, byFolder] = [groupBy(paths, baseName), groupBy(paths, folderOf)];
  return {
    has: (path) => paths.has(path),
    isFile: (path) => leaves.has(path),
    endingWith: (tail) => (byName.get(baseName(tail)) ?? []).filter((path) => `/${path}`.endsWith(`/${tail}`)),
    inside: (folder) => byFolder.get(folder) ?? [],
  };
}

export function filesBelow(index: PathIndex, folder: string): string[] {
  return index.inside(folder).flatMap((path) => (index.isFile(path) ? [path] : filesBelow(index, path)));
}
