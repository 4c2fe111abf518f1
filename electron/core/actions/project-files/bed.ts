import fs from 'node:fs';
import path from 'node:path';
import { compareText, unique } from '#shared/collections';
import type { Problem } from '#shared/contract/memory';
import { PROJECT_ENTRY } from '#shared/contract/project-entry';
import { CoppiceError } from '#shared/errors';
import { joinPath } from '#shared/health/project-references/path-index';
import { folderOf } from '#shared/markdown/file-kinds';
import { parseFile } from '#shared/markdown/parse';
import { isProjectInstructions, RULE_FOLDERS } from '#shared/roles/project-files';
import { attachedTo } from '#shared/remembering';
import type { Context } from '#core/base/context';
import { decodeText } from '#core/base/decode';
import { type Environment, labelFolder, resolveFolder } from '#core/base/environment';
import { describeFailure } from '#core/base/failure';
import { isWithin, leadsInto, realPath } from '#core/base/paths';
import { identify } from '#core/storage/memory/entry-id';
import { byPrefix } from '#core/storage/memory/find';
import type { LiveFile } from '#core/storage/memory/snapshot';
import { type Listing, readFolder, readListing, walk } from './listing';
import { listSitesInReach, type Site } from './site';

/** An instruction file of a project. Its `path` is whole, such as `~/shop/CLAUDE.md`, so that it is no path of the memory. */
export interface ProjectFile extends LiveFile {
  /** From the project's folder, and from the top of its repository. */
  readonly inProject: string;
  readonly inRepository: string;
  readonly onDisk: string;
}

/** A project's instruction files as they are now. A file that has not changed is the same object as before. */
export interface Bed {
  readonly site: Site;
  readonly listing: Listing;
  readonly listedAt: number;
  readonly files: readonly ProjectFile[];
  /** The files that cannot be read, by their whole paths. */
  readonly problems: readonly Problem[];
}

const lastBeds = attachedTo((_environment: Environment) => new Map<string, Bed>());
const keyOf = ({ top, folder }: Site) => path.join(top, folder);

/** The paths from the project's folder. Git lists no ignored file, so those are looked for beside the others. */
function findInstructions({ top, folder }: Site, { files }: Listing): string[] {
  const within = (paths: readonly string[]) =>
    paths
      .flatMap((file) => (!folder ? file : file.startsWith(`${folder}/`) ? file.slice(folder.length + 1) : []))
      .filter(isProjectInstructions);
  const listed = within(files);
  const beside = unique(['', '.claude', '.github', ...listed.map(folderOf)]).flatMap((each) =>
    readFolder(top, joinPath(folder, each)),
  );
  const rules = RULE_FOLDERS.flatMap((each) => walk(top, joinPath(folder, each)));
  const depthOf = (file: string) => Number(file.includes('/')) + Number(file.startsWith('.'));
  return unique([
    ...listed,
    ...within([...beside.filter(({ isFolder }) => !isFolder).map(({ file }) => file), ...rules]),
  ]).sort((a, b) => depthOf(a) - depthOf(b) || compareText(a, b));
}

export const addressOf = (environment: Environment, onDisk: string) =>
  labelFolder(environment, onDisk).split(path.sep).join('/');

export function parseProjectFile(
  place: Omit<ProjectFile, keyof LiveFile> & { readonly path: string },
  text: string,
): ProjectFile {
  const parsed = parseFile(place.inProject, text);
  const entries = identify(place.path, parsed.entries).map((entry) => ({
    ...entry,
    id: PROJECT_ENTRY + entry.id.slice(1),
  }));
  return { ...place, ...parsed, entries };
}

/** The files themselves are always read again. Git's list of the others is reused if it is younger than `maxAgeMs`. */
export async function loadBed(context: Context, site: Site, maxAgeMs = 0): Promise<Bed> {
  const { environment } = context;
  const last = lastBeds(environment).get(keyOf(site));
  const isRecent = last && performance.now() - last.listedAt < maxAgeMs;
  const { listing, listedAt } = isRecent ? last : { listing: await readListing(site), listedAt: performance.now() };
  const root = keyOf(site);
  const files = new Map<string, ProjectFile>();
  const problems: Problem[] = [];
  for (const found of findInstructions(site, listing)) {
    // A link stands for what it leads to. What it brings in from outside is not the project's to change.
    const onDisk = realPath(path.join(root, found));
    if (files.has(onDisk) || !fs.existsSync(onDisk) || !isWithin(onDisk, root) || leadsInto(onDisk, context.folder()))
      continue;
    const inProject = path.relative(root, onDisk).split(path.sep).join('/');
    const place = {
      onDisk,
      inProject,
      inRepository: joinPath(site.folder, inProject),
      path: addressOf(environment, onDisk),
    };
    try {
      const text = decodeText(place.path, fs.readFileSync(onDisk));
      const same = last?.files.find((file) => file.onDisk === onDisk && file.text === text);
      files.set(onDisk, same ?? parseProjectFile(place, text));
    } catch (error) {
      problems.push({ file: place.path, message: describeFailure(environment, error).message });
    }
  }
  const bed = { site, listing, listedAt, files: [...files.values()], problems };
  lastBeds(environment).set(root, bed);
  return bed;
}

/** Finds an entry by the start of its id, in a bed that is read afresh. Null if no project has it. */
export async function lookUpEntry(context: Context, typed: string) {
  const holds = (bed: Bed | undefined) =>
    bed?.files.some(({ entries }) => entries.some(({ id }) => id.startsWith(typed)));
  const wasThere = (site: Site) => Number(holds(lastBeds(context.environment).get(keyOf(site))) ?? false);
  for (const site of listSitesInReach(context).sort((a, b) => wasThere(b) - wasThere(a))) {
    // One project that git refuses to read must not hide the others.
    const bed = await loadBed(context, site).catch(() => undefined);
    if (!bed || !holds(bed)) continue;
    const placed = bed.files.flatMap((file) => file.entries.map((entry) => ({ id: entry.id, bed, file, entry })));
    return byPrefix(placed, typed, () => noEntry(typed));
  }
  return null;
}

const noEntry = (id: string) =>
  new CoppiceError(
    'not-found',
    `No entry of a project has the id ${id.slice(0, 12)}.`,
    'An id changes with its text. "coppice entries --project NAME" lists them.',
  );

export async function findProjectEntry(context: Context, typed: string) {
  const found = await lookUpEntry(context, typed);
  if (!found) throw noEntry(typed);
  return found;
}

/** By its whole path. Nothing but a project's instruction files can be reached this way. */
export async function findProjectFile(context: Context, address: string) {
  const onDisk = resolveFolder(context.environment, address);
  for (const site of listSitesInReach(context).filter((each) => isWithin(onDisk, keyOf(each)))) {
    const bed = await loadBed(context, site);
    const file = bed.files.find((each) => each.onDisk === onDisk);
    if (file) return { bed, file };
    const problem = bed.problems.find((each) => each.file === address);
    if (problem) throw new CoppiceError('unreadable-file', problem.message);
  }
  throw new CoppiceError('not-found', `No project has an instruction file at ${address}.`);
}
