import { type Change, identitiesOf } from '#shared/diff/change';
import type { Snapshot } from './snapshot';

/** Where a change's file has gone, if it was renamed: the one that now holds most of the blocks that were round it. */
export function presentFile(snapshot: Snapshot, file: string, changes: readonly Change[]): string {
  const anchors = new Set(changes.flatMap(({ place }) => (place ? [...place.previous, ...place.next] : [])));
  if (snapshot.files.has(file) || anchors.size < 2) return file;
  let [best, most] = [file, anchors.size / 2];
  for (const path of snapshot.gardenPaths) {
    const held = identitiesOf(snapshot.parse(path)?.blocks ?? []).filter(({ print }) => anchors.has(print)).length;
    if (held > most) [best, most] = [path, held];
  }
  return best;
}
