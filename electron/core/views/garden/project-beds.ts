import { unique } from '#shared/collections';
import type {
  Delta,
  ListedEntry,
  Plant,
  PlantVitals,
  ProjectEntryDetail,
  ProjectListing,
  Stamped,
  WantedPlants,
} from '#shared/contract/garden';
import { CoppiceError } from '#shared/errors';
import { estimateTokens } from '#shared/health/budget/tokens';
import { attachedTo } from '#shared/remembering';
import type { Context } from '#core/base/context';
import { log } from '#core/base/log';
import type { LiveEntry } from '#core/storage/memory/entry-id';
import { entriesById } from '#core/storage/memory/find';
import { readSnapshot, type Snapshot } from '#core/storage/memory/snapshot';
import { loadAges } from '#core/actions/project-files/ages';
import { type Bed, loadBed, lookUpEntry, type ProjectFile } from '#core/actions/project-files/bed';
import { loadProjectFlags } from '#core/actions/project-files/flags';
import { findSite, listSites } from '#core/actions/project-files/site';
import { isNamedBy, placed } from './listing';
import { originsIn } from './origins';
import { branchesOf, stampOf } from './plants';

/** The garden reads again after every change of the memory, which is no reason to ask each project's git again. */
const LISTED_FOR_MS = 10_000;

/** One project that cannot be read leaves the others standing. "coppice entries --project" names its fault. */
async function loadEach<Item>(
  context: Context,
  load: (bed: Bed) => Promise<readonly Item[]> | readonly Item[],
): Promise<Item[]> {
  const items: Item[] = [];
  for (const site of listSites(context)) {
    try {
      items.push(...(await load(await loadBed(context, site, LISTED_FOR_MS))));
    } catch (error) {
      context.signal.throwIfAborted();
      log(context.environment, `reading the files of ${site.name}`, error);
    }
  }
  return items;
}

export const loadProjectFiles = (context: Context) => loadEach(context, ({ files }) => files);

function deltaOf<Item extends Stamped>(items: readonly Item[], { known }: WantedPlants): Delta<Item> {
  const held = new Set(known);
  return { stamps: items.map(({ stamp }) => stamp), fresh: items.filter(({ stamp }) => !held.has(stamp)) };
}

const growthOf = attachedTo(({ entries }: ProjectFile) => branchesOf(entries));

/** The past days of the garden are the memory's, so they have no project beds. */
export async function loadProjectPlants(context: Context, wanted: WantedPlants): Promise<Delta<Plant>> {
  const plantsIn = ({ site: { slug, name }, files }: Bed) =>
    files.map((file): Plant => ({
      file: file.path,
      role: 'loaded',
      project: { slug, name, file: file.inProject },
      stamp: stampOf([name, file.path, file.text].join('\0')),
      branches: growthOf(file),
    }));
  return deltaOf(wanted.day ? [] : await loadEach(context, plantsIn), wanted);
}

async function loadFacts(context: Context, snapshot: Snapshot, bed: Bed, file: ProjectFile) {
  const [ageOf, flagsOf] = await Promise.all([
    loadAges(snapshot.memory, bed, file),
    loadProjectFlags(context, snapshot, bed, file),
  ]);
  return (entry: LiveEntry) => {
    const { createdAt, updatedAt, ...source } = ageOf(entry);
    const listed: ListedEntry = {
      ...placed(entry),
      file: file.inProject,
      role: 'loaded',
      createdAt,
      updatedAt,
      flags: flagsOf(entry.id),
      pinned: false,
    };
    return { listed, source };
  };
}

async function listFile(context: Context, snapshot: Snapshot, bed: Bed, file: ProjectFile): Promise<ListedEntry[]> {
  const factsOf = await loadFacts(context, snapshot, bed, file);
  return file.entries.map((entry) => factsOf(entry).listed);
}

export async function loadProjectVitals(context: Context, wanted: WantedPlants): Promise<Delta<PlantVitals>> {
  const snapshot = await readSnapshot(context);
  async function vitalsIn(bed: Bed): Promise<PlantVitals[]> {
    const vitals: PlantVitals[] = [];
    for (const file of bed.files) {
      const leaves = (await listFile(context, snapshot, bed, file)).map(({ id, updatedAt, flags }) => {
        const kinds = unique(flags.map(({ kind }) => kind));
        return [
          id,
          { changed: Math.floor(Date.parse(updatedAt) / 60_000), flags: kinds.length > 0 ? kinds : undefined },
        ];
      });
      const stamp = stampOf(JSON.stringify([file.path, leaves]));
      vitals.push({ stamp, file: file.path, leaves: Object.fromEntries(leaves), agents: [], machines: [] });
    }
    return vitals;
  }
  return deltaOf(wanted.day ? [] : await loadEach(context, vitalsIn), wanted);
}

export async function listProjectEntries(context: Context, project: string, typed = ''): Promise<ProjectListing> {
  const snapshot = await readSnapshot(context);
  const bed = await loadBed(context, findSite(context, project));
  const files = bed.files.filter(({ inProject }) => isNamedBy(typed, inProject));
  if (typed && files.length === 0)
    throw new CoppiceError(
      'not-found',
      `${bed.site.name} has no instruction file called ${typed}.`,
      'Paths start at the project’s folder.',
    );
  const entries: ListedEntry[] = [];
  for (const file of files) entries.push(...(await listFile(context, snapshot, bed, file)));
  return { entries, problems: bed.problems };
}

export async function loadProjectEntry(context: Context, id: string): Promise<ProjectEntryDetail | null> {
  const found = await lookUpEntry(context, id);
  if (!found) return null;
  const { bed, file, entry } = found;
  const snapshot = await readSnapshot(context);
  const { listed, source } = (await loadFacts(context, snapshot, bed, file))(entry);
  const others = listed.flags.flatMap(({ other }) => (other && entriesById(snapshot).get(other)) || []);
  const originOf = others.length > 0 ? await originsIn(context, { snapshot }) : null;
  return {
    ...listed,
    project: bed.site.name,
    plant: file.path,
    tokens: estimateTokens(entry.text),
    source,
    others: others.map((other) => ({ ...placed(other), updatedAt: originOf!(other).updatedAt })),
  };
}
