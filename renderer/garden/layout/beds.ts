import { groupBy } from '#shared/collections';
import { baseName } from '#shared/markdown/file-kinds';

/** A folder with fewer files than this shares the bed of the folder above it. So do the folders inside a skill. */
const FILES_FOR_OWN_BED = 6;

export const LOADED_BED = ':loaded';

/** What the layout needs to know of a file. */
export interface Seedling {
  readonly file: string;
  readonly entries: number;
  readonly loaded: boolean;
}

export interface Bed {
  /** The folder; empty for the top one, and `LOADED_BED` for the files that every session loads. */
  readonly key: string;
  readonly seedlings: readonly Seedling[];
}

function foldersAbove(file: string): string[] {
  const parts = file.split('/').slice(0, -1);
  return parts.map((_, index) => parts.slice(0, index + 1).join('/'));
}

const collator = new Intl.Collator('en', { numeric: true });
const depthOf = (file: string) => file.split('/').length;

/** Beds and their plants go by name, never by size or health, so that an edit moves nothing. */
export function bedsOf(seedlings: readonly Seedling[]): Bed[] {
  const sizes = new Map<string, number>();
  for (const { file, loaded } of seedlings) {
    if (!loaded) for (const folder of foldersAbove(file)) sizes.set(folder, (sizes.get(folder) ?? 0) + 1);
  }
  const files = new Set(seedlings.map(({ file }) => file));
  const beds = new Map<string, Seedling[]>();
  for (const seedling of seedlings) {
    const above = foldersAbove(seedling.file);
    const skill = above.findIndex((folder) => files.has(`${folder}/SKILL.md`));
    const folders = skill < 0 ? above : above.slice(0, skill + 1);
    const key = seedling.loaded
      ? LOADED_BED
      : (folders.findLast((folder) => sizes.get(folder)! >= FILES_FOR_OWN_BED) ?? folders[0] ?? '');
    if (!beds.has(key)) beds.set(key, []);
    beds.get(key)!.push(seedling);
  }
  // Decisions and clients' own files are records: they follow the notes that people tend most.
  const rank = (key: string) => (key === LOADED_BED ? 0 : /(^|\/)(decisions|adrs?|clients)($|\/)/.test(key) ? 2 : 1);
  const order = (key: string) => (a: Seedling, b: Seedling) =>
    (key === LOADED_BED ? depthOf(a.file) - depthOf(b.file) : 0) || collator.compare(a.file, b.file);
  return [...beds]
    .map(([key, members]) => ({ key, seedlings: members.sort(order(key)) }))
    .sort((a, b) => rank(a.key) - rank(b.key) || collator.compare(a.key, b.key));
}

/** One bed for each top folder. */
export function mergeBeds(beds: readonly Bed[]): Bed[] {
  return [...groupBy(beds, ({ key }) => key.split('/', 1)[0]!)].map(([key, parts]) => ({
    key,
    seedlings: parts.flatMap(({ seedlings }) => seedlings),
  }));
}

export function bedTitle({ key }: Bed): string {
  return key === LOADED_BED ? 'Loaded in every session' : key || 'Top folder';
}

/** A plant's name within its bed. A skill goes by the name of its folder. */
export function plantName(bed: Bed, file: string): string {
  if (bed.key === LOADED_BED) return baseName(file);
  return file
    .slice(bed.key ? bed.key.length + 1 : 0)
    .replace(/\/SKILL\.md$/, '')
    .replace(/(\/[^/]+)\.md$/, '$1');
}
