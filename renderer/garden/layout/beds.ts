import { groupBy, tally } from '#shared/collections';
import type { Plant } from '#shared/contract/garden';
import { roleNames } from '#shared/contract/role-names';
import type { Role } from '#shared/contract/roles';
import { foldersAbove } from '#shared/roles/layout';
import { distinctNames } from '../../ui/short-names';

/** A folder with fewer plants than this shares the bed of the folder above it. */
const PLANTS_FOR_OWN_BED = 6;

/** What the layout needs to know of a plant. */
export interface Seedling {
  /** Its file, or a skill's folder. */
  readonly file: string;
  readonly entries: number;
  readonly role: Role;
  readonly project?: Plant['project'];
}

export interface NamedSeedling extends Seedling {
  /** No other plant of the bed has it. */
  readonly name: string;
}

/** Plants of one role. All that are loaded share a bed; the others have one for each folder. */
export interface Bed {
  readonly role: Role;
  /** The deepest folder that holds all its plants; empty for the top one. */
  readonly folder: string;
  /** The name of the project whose own files these are. */
  readonly project?: string;
  readonly seedlings: readonly NamedSeedling[];
}

const collator = new Intl.Collator('en', { numeric: true });
const depthOf = (file: string) => file.split('/').length;

function makeBed(members: readonly Seedling[]): Bed {
  const { role, file: first } = members[0]!;
  const folder = foldersAbove(first).find((above) => members.every(({ file }) => file.startsWith(`${above}/`))) ?? '';
  const sorted = [...members].sort(
    (a, b) => (role === 'loaded' ? depthOf(a.file) - depthOf(b.file) : 0) || collator.compare(a.file, b.file),
  );
  // A note's folder often says what it is about, as in `website/notes.md`.
  const names = distinctNames(
    sorted.map(({ file }) => file.slice(folder ? folder.length + 1 : 0)),
    role === 'loaded' || role === 'skill' ? 1 : 2,
  );
  return { role, folder, seedlings: sorted.map((seedling, index) => ({ ...seedling, name: names[index]! })) };
}

/** Its files keep their order, and a name has as much of the path in the project as tells it from the others. */
function makeProjectBed(members: readonly Seedling[]): Bed {
  const { role, file, project } = members[0]!;
  const names = distinctNames(members.map((member) => member.project!.file));
  return {
    role,
    folder: file.slice(0, -project!.file.length - 1),
    project: project!.name,
    seedlings: members.map((seedling, index) => ({ ...seedling, name: names[index]! })),
  };
}

function groupByFolder(seedlings: readonly Seedling[]): Seedling[][] {
  const sizes = tally(seedlings.flatMap(({ file }) => foldersAbove(file)));
  const groups = groupBy(seedlings, ({ file }) => {
    const folders = foldersAbove(file).filter(Boolean);
    return folders.find((folder) => sizes.get(folder)! >= PLANTS_FOR_OWN_BED) ?? folders.at(-1) ?? '';
  });
  return [...groups].sort(([a], [b]) => collator.compare(a, b)).map(([, members]) => members);
}

/** Beds go by role and then by name, never by size or health, so that an edit moves nothing. Projects come last. */
export function bedsOf(seedlings: readonly Seedling[]): Bed[] {
  const byRole = groupBy(
    seedlings.filter(({ project }) => !project),
    ({ role }) => role,
  );
  const byProject = groupBy(
    seedlings.filter(({ project }) => project),
    ({ project }) => project!.slug,
  );
  const ofProjects = [...byProject]
    .sort(([a], [b]) => collator.compare(a, b))
    .map(([, members]) => makeProjectBed(members));
  const ofMemory = roleNames.flatMap((role) => {
    const members = byRole.get(role);
    if (!members) return [];
    return (role === 'loaded' ? [members] : groupByFolder(members)).map(makeBed);
  });
  return [...ofMemory, ...ofProjects];
}

/** One bed for each role and top folder. */
export function mergeBeds(beds: readonly Bed[]): Bed[] {
  const topOf = ({ folder, project }: Bed) => (project ? folder : folder.split('/', 1)[0]!);
  return [...groupBy(beds, (bed) => `${bed.role} ${topOf(bed)}`).values()].map((parts) => ({
    role: parts[0]!.role,
    project: parts[0]!.project,
    folder: parts.length > 1 ? topOf(parts[0]!) : parts[0]!.folder,
    seedlings: parts.flatMap(({ seedlings }) => seedlings),
  }));
}
