import { storedRows } from '#core/base/cache';
import type { Snapshot } from './snapshot';

/** Yields each path with what `read` makes of that file, which is stored for as long as its content stays the same. */
export function readByFile<Value>(
  { memory, files }: Snapshot,
  name: string,
  paths: readonly string[],
  read: (path: string) => Value,
) {
  return storedRows(memory, name, paths, (path) => `${files.get(path)!.id} ${path}`, read);
}
