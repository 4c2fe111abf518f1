import { groupBy } from '#shared/collections';
import type { Plant } from '#shared/contract/garden';
import { baseName, folderOf, skillOf } from '#shared/markdown/file-kinds';
import { foldersAbove } from '#shared/roles/layout';

/** A plant as it is shown: a file, or a skill with the branches of all its files, whose `file` is then its folder. */
export interface ShownPlant extends Plant {
  /** A skill's files, with `SKILL.md` first. */
  readonly parts?: readonly Plant[];
}

export const partsOf = (plant: ShownPlant): readonly Plant[] => plant.parts ?? [plant];

/** A skill is opened by its first file, so that something is still open if its files get another role. */
export const firstFileOf = (plant: ShownPlant) => partsOf(plant)[0]!.file;

const isSkillFile = ({ file }: Plant) => baseName(file).toLowerCase() === 'skill.md';

/** Keyed by a skill's first file. */
const joined = new WeakMap<Plant, ShownPlant>();

/** A skill stays the same object until one of its files changes, so that its drawing is kept. */
function join(folder: string, files: readonly Plant[]): ShownPlant {
  const parts = [...files.filter(isSkillFile), ...files.filter((part) => !isSkillFile(part))];
  const stamp = [folder, ...parts.map((part) => part.stamp)].join();
  const before = joined.get(parts[0]!);
  if (before?.stamp === stamp) return before;
  const branches = parts.flatMap((part) => part.branches);
  const skill: ShownPlant = { file: folder, role: 'skill', stamp, branches, parts };
  joined.set(parts[0]!, skill);
  return skill;
}

/** The plants to show, by path: each skill as one, and none that is folded away. */
export function joinSkills(files: Iterable<Plant>): Map<string, ShownPlant> {
  const plants = [...files].filter(({ folded }) => !folded);
  const folders = new Set(plants.filter(isSkillFile).map(({ file }) => folderOf(file)));
  const pathOf = ({ file, role }: Plant) =>
    role === 'skill'
      ? (foldersAbove(file).find((folder) => folder && folders.has(folder)) ?? skillOf(file) ?? file)
      : file;
  return new Map(
    [...groupBy(plants, pathOf)].map(([path, parts]) => [
      path,
      path === parts[0]!.file ? parts[0]! : join(path, parts),
    ]),
  );
}

/** The plant at a path, or the skill that holds the file there. */
export function plantAt(plants: ReadonlyMap<string, ShownPlant>, path: string): ShownPlant | undefined {
  return plants.get(path) ?? plants.get(foldersAbove(path).find((folder) => plants.has(folder)) ?? path);
}
