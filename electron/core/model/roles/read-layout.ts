import { type Layout, layoutOf } from '#shared/roles/layout';
import { storedAnswer } from '#core/base/cache';
import { digest } from '#core/base/digest';
import type { Snapshot } from '#core/storage/memory/snapshot';

/** The layout depends on the paths alone, which seldom change. */
export function readLayout({ memory }: Snapshot, paths: readonly string[]): Layout {
  const stored = storedAnswer(memory, 'layout', digest(paths.join('\0')), () => {
    const { homes, sites, skills, sideHomes, holdsCode, codeFolders } = layoutOf(paths);
    return { homes: [...homes], holdsCode, sets: [sites, skills, sideHomes, codeFolders].map((set) => [...set]) };
  });
  const setAt = (index: number) => new Set(stored.sets[index]);
  const { homes, holdsCode } = stored;
  return {
    homes: new Map(homes),
    holdsCode,
    sites: setAt(0),
    skills: setAt(1),
    sideHomes: setAt(2),
    codeFolders: setAt(3),
  };
}
