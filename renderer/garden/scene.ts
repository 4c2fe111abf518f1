import type { Leaf, Plant, PlantVitals } from '#shared/contract/garden';
import type { BudgetUse } from '#shared/contract/health';
import { isMemory } from '#shared/roles/folding';
import { keepingLast } from '#shared/remembering';
import { MATCH_ALL, type Matcher } from './filter';
import type { Bed } from './layout/beds';
import { type ShownPlant, partsOf } from './skills';
import { type Tone, toneOf } from './tone';

/** All that the picture and the list show, keyed by file; but a skill's plant is keyed by its folder. */
export interface Scene {
  readonly beds: readonly Bed[];
  /** On a past day a bed keeps the plots of files that came later; those have no plant. */
  readonly plants: ReadonlyMap<string, ShownPlant>;
  readonly vitals: ReadonlyMap<string, PlantVitals>;
  readonly buds: ReadonlyMap<string, number>;
  readonly budgets: ReadonlyMap<string, BudgetUse>;
  readonly matches: Matcher;
  /** The day shown, in minutes. */
  readonly now: number;
}

export interface LeafLook {
  readonly leaf: Leaf;
  readonly file: string;
  readonly heading: string;
  readonly tone: Tone;
  /** The filter leaves it out. */
  readonly faded: boolean;
}

interface OfFile extends Pick<Scene, 'matches' | 'now'> {
  readonly file: string;
  readonly vitals: PlantVitals['leaves'] | undefined;
}

/** Looks up a leaf's vitals only when asked, since the list holds every leaf of the garden and draws thirty. */
class Look implements LeafLook {
  readonly leaf: Leaf;
  readonly heading: string;
  private readonly ofFile: OfFile;

  constructor(leaf: Leaf, heading: string, ofFile: OfFile) {
    this.leaf = leaf;
    this.heading = heading;
    this.ofFile = ofFile;
  }

  get file() {
    return this.ofFile.file;
  }

  get tone() {
    return toneOf(this.ofFile.vitals?.[this.leaf.id], this.ofFile.now);
  }

  get faded() {
    const { matches, vitals } = this.ofFile;
    return matches !== MATCH_ALL && !matches(this.leaf.id, vitals?.[this.leaf.id]);
  }
}

const lastLooks = keepingLast<readonly LeafLook[]>();

/** A plant's leaves in order. It is the same array until one of them looks different, so that drawings can be kept. */
export function looksOf({ vitals, matches, now }: Scene, plant: ShownPlant): readonly LeafLook[] {
  const from = [matches, now, ...partsOf(plant).map(({ file }) => vitals.get(file))];
  return lastLooks(plant, from, () => {
    const looks: LeafLook[] = [];
    for (const { file, branches } of partsOf(plant)) {
      const shared = { file, vitals: vitals.get(file)?.leaves, matches, now };
      for (const { title, leaves } of branches) for (const leaf of leaves) looks.push(new Look(leaf, title, shared));
    }
    return looks;
  });
}

/** A project's own files grow in the garden, but are no part of the memory or of its counts. */
export const isOfMemory = (plant: Plant) => isMemory(plant) && !plant.project;

export function findLeaf(plants: Scene['plants'], id: string): Pick<LeafLook, 'file' | 'leaf'> | undefined {
  for (const { file, branches } of plants.values()) {
    for (const { leaves } of branches) for (const leaf of leaves) if (leaf.id === id) return { file, leaf };
  }
  return undefined;
}

export function countBuds({ buds }: Scene, plant: ShownPlant): number {
  return partsOf(plant).reduce((sum, { file }) => sum + (buds.get(file) ?? 0), 0);
}

export function countLeaves(plant: Plant): number {
  return plant.branches.reduce((sum, branch) => sum + branch.leaves.length, 0);
}

export function countTokens(plant: Plant): number {
  return plant.branches.reduce((sum, { leaves }) => leaves.reduce((total, leaf) => total + leaf.tokens, sum), 0);
}
