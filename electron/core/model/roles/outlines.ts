import { type Outline, outlineOf } from '#shared/roles/outline';
import { attachedTo } from '#shared/remembering';
import { readByFile } from '#core/storage/memory/by-file';
import type { Snapshot } from '#core/storage/memory/snapshot';

/** Gives the outline of a file, or null for one that is missing, a link or not Markdown. */
export const readOutlines = attachedTo((snapshot: Snapshot): ((file: string) => Outline | null) => {
  const read = (file: string) => {
    const parsed = snapshot.parse(file);
    return parsed && outlineOf(parsed);
  };
  const stored = new Map(readByFile(snapshot, 'outlines', snapshot.gardenPaths, read));
  return (file) => stored.get(file) ?? read(file);
});
