import type { Audience } from '../contract/roles';
import { projectOfFile } from '../journal/project';
import { baseName, folderOf, skillOf } from '../markdown/file-kinds';
import { foldersAbove, isNamed, type Layout } from './layout';
import { clientOfFile, clientOfFolder, fileNames, stemOf } from './names';

const named = (registers: string) => new RegExp(`(?:^|/)(?:${registers})/([^/]+?)(?:/|\\.md$)`, 'i');
const MACHINE = named('machines|hosts');
const OWNER = named('profiles|agent-memory(?:-local)?');
const MIRROR = /^clients\/([^/]+)\/([^/]+)\/(?:(?!memories\/)(?:projects\/)?([^/]+)\/)?/;

export function audienceOf({ homes, sideHomes }: Layout, path: string): Audience {
  // An overflow or an archive has the readers of the file that it came from.
  const file = path.replace(/-(?:overflow|archive)\.md$/i, '.md');
  const mirror = MIRROR.exec(file);
  if (mirror) return { client: mirror[1], machine: mirror[2], project: mirror[3] };
  const above = foldersAbove(file);
  const home = above.find((folder) => homes.has(folder));
  const isInstructions = isNamed(file, fileNames.instructions);
  // What has been learned is every agent's, even where one client's folder holds it.
  const settings = home !== undefined && homes.get(home) === 'settings' ? baseName(home) : '';
  const folder = folderOf(file);
  return {
    client: (isInstructions ? clientOfFile(stemOf(baseName(file))) : undefined) ?? clientOfFolder(settings),
    owner: OWNER.exec(file)?.[1] ?? above.find((each) => sideHomes.has(each)),
    machine: MACHINE.exec(file)?.[1],
    project: projectOfFile(file) ?? undefined,
    skill: skillOf(file) ?? undefined,
    folder: isInstructions && folder !== '' && !homes.has(folder) ? `${folder}/` : undefined,
  };
}

const agree = (one?: string, other?: string) => !one || !other || one === other;

/** Whether one session could be in both audiences. */
export function overlap(one: Audience, other: Audience): boolean {
  const [mine, theirs] = [one.folder ?? '', other.folder ?? ''];
  return (
    agree(one.client, other.client) &&
    agree(one.owner, other.owner) &&
    agree(one.machine, other.machine) &&
    agree(one.project, other.project) &&
    agree(one.skill, other.skill) &&
    (mine.startsWith(theirs) || theirs.startsWith(mine))
  );
}

interface Weighed {
  readonly audience?: Audience;
  readonly tokens: number;
}

const CHOICES = ['client', 'owner', 'machine', 'project', 'folder'] as const;

/** The most that any one session loads of some files. A session has one client, one owner, one machine and so on. */
export function heaviestSession(
  files: readonly Weighed[],
  [key, ...others]: readonly (keyof Audience)[] = CHOICES,
): number {
  if (!key) return files.reduce((sum, { tokens }) => sum + tokens, 0);
  const values = [undefined, ...new Set(files.flatMap(({ audience }) => audience?.[key] ?? []))];
  const loadedWith = (value?: string) => files.filter(({ audience }) => !audience?.[key] || audience[key] === value);
  return Math.max(...values.map((value) => heaviestSession(loadedWith(value), others)));
}
