import { useMemo } from 'react';
import { create } from 'zustand';
import type { Plant } from '#shared/contract/garden';
import { countLeaves } from './scene';
import { type ByFile, plantsCaughtUp } from './use-delta';

const useFalling = create<readonly string[]>(() => []);

/** Takes the leaves off their plants at once, while `prune` is still committing. If it fails they come back. */
export async function letFall<Outcome>(ids: readonly string[], prune: () => Promise<Outcome>): Promise<Outcome> {
  const forget = () => useFalling.setState((all) => all.filter((id) => !ids.includes(id)), true);
  useFalling.setState((all) => [...all, ...ids], true);
  try {
    return await prune();
  } finally {
    void Promise.resolve(plantsCaughtUp()).then(forget);
  }
}

/** The plants less their falling leaves. A plant that loses none stays the same object. */
export function useUnprunedPlants(plants: ByFile<Plant>): ByFile<Plant> {
  const ids = useFalling();
  return useMemo(() => {
    if (ids.length === 0) return plants;
    const falling = new Set(ids);
    let left = falling.size;
    const thinned = new Map(plants);
    for (const plant of plants.values()) {
      if (left <= 0) break;
      if (!plant.branches.some(({ leaves }) => leaves.some(({ id }) => falling.has(id)))) continue;
      const branches = plant.branches
        .map((branch) => ({ ...branch, leaves: branch.leaves.filter(({ id }) => !falling.has(id)) }))
        .filter(({ leaves }) => leaves.length > 0);
      thinned.set(plant.file, { ...plant, branches, stamp: `${plant.stamp} less ${ids.length}` });
      left -= countLeaves(plant) - countLeaves(thinned.get(plant.file)!);
    }
    return thinned;
  }, [plants, ids]);
}
