import path from 'node:path';
import { attachedTo } from '#core/base/attached';
import { readSealed, saveSealed } from '#core/base/cache';
import type { Memory } from './open';
import type { Snapshot } from './snapshot';

type Stored<Value> = readonly (readonly [path: string, blob: string, value: Value])[];

/** Working out this many files again is quicker than rewriting the cache. */
const WORTH_SAVING = 25;

const cachesOf = attachedTo((_memory: Memory) => new Map<string, { rows: Stored<unknown>; unsaved: number }>());

/**
 * What `read` makes of each file, remembered on disk for as long as the file's content stays the same.
 * The value must survive JSON, and `name` must change whenever `read` does.
 */
export function readByFile<Value>(
  { memory, files }: Snapshot,
  name: string,
  paths: readonly string[],
  read: (path: string) => Value,
): Map<string, Value> {
  const file = path.join(memory.folders.cache, `${name}.json`);
  const held = cachesOf(memory).get(name);
  const stored = (held?.rows ?? readSealed(file) ?? []) as Stored<Value>;
  const earlier = new Map(stored.map((row) => [row[0], row]));
  let unsaved = held?.unsaved ?? 0;
  const rows = paths.map((each) => {
    const { id } = files.get(each)!;
    const known = earlier.get(each);
    if (known?.[1] === id) return known;
    unsaved++;
    return [each, id, read(each)] as const;
  });
  if (unsaved >= WORTH_SAVING) saveSealed(file, rows);
  cachesOf(memory).set(name, { rows, unsaved: unsaved >= WORTH_SAVING ? 0 : unsaved });
  return new Map(rows.map(([each, , value]) => [each, value]));
}
