import fs from 'node:fs';
import path from 'node:path';
import type { Place } from '#shared/contract/journal';
import { CRYSTALS_FOLDER } from '#shared/format/paths';
import { readAnnotation } from '#shared/journal/annotations';
import { type Crystal, type CrystalLine, targetsOf } from '#shared/journal/crystal';
import { type HashedCrystal, type Lifecycle, lifecyclesOf } from '#shared/journal/lifecycle';
import { noteKey } from '#shared/journal/notes';
import { findProject, GENERAL, isRecorded, type Project, slugOf } from '#shared/journal/project';
import { keepingLast, once } from '#shared/remembering';
import { digest } from '#core/base/digest';
import { listFolder, readText } from '#core/base/disk';
import type { Environment } from '#core/base/environment';
import { foldersOfMemory } from '#core/base/machine';
import { storedRows } from '#core/base/cache';
import { readProjects } from '#core/model/projects/registry';
import { readCrystalFile } from '#core/model/projects/crystal-file';
import { localRoot, type JournalRoot, sourceOf } from '#core/model/projects/places';

export interface JournalRecord {
  readonly source: string;
  readonly place: Place;
  /** A slug. */
  readonly project: string;
  /** The crystal's time, or the file's where it states none. */
  readonly at: string;
  readonly crystal: Crystal;
  readonly lifecycle: Lifecycle;
  /** Of the file's bytes. */
  readonly hash: string;
}

/** Its files are read only once `records`, `byPath` or `problems` is asked for. */
export interface Journal {
  /** Changes with any of its files, and with the projects that they are filed under. */
  readonly key: string;
  /** Newest first. */
  readonly records: readonly JournalRecord[];
  /** By the path that trails and hints use. */
  readonly byPath: ReadonlyMap<string, JournalRecord>;
  readonly problems: readonly { readonly source: string; readonly message: string }[];
}

interface Found {
  readonly root: string;
  readonly file: string;
  /** Changes whenever the file does. */
  readonly stamp: string;
  readonly modified: number;
}

interface Listing extends JournalRoot {
  readonly project?: string;
  readonly found: readonly Found[];
}

const lastJournal = keepingLast<Journal>();

/** Ignored files count, and links are passed over, as in the format's own tool. */
function walk(root: string, file: string, found: Found[] = []): Found[] {
  const absolute = `${root}/${file}`;
  try {
    const stats = fs.lstatSync(absolute, { throwIfNoEntry: false });
    if (stats?.isFile() && /\.md$|\/annotations\/[^/]+\.json$/i.test(file))
      found.push({ root, file, stamp: `${absolute} ${stats.size} ${stats.ctimeMs}`, modified: stats.mtimeMs });
    else if (stats?.isDirectory()) for (const name of listFolder(absolute)) walk(root, `${file}/${name}`, found);
  } catch {
    // A project's folder that has become unreadable must not hide the rest of the journal.
  }
  return found;
}

const isAnnotation = ({ file }: Found) => /\.json$/i.test(file);

function assemble(
  listings: readonly Listing[],
  parsed: ReadonlyMap<Found, HashedCrystal>,
  projects: readonly Project[],
): Omit<Journal, 'key'> {
  const records: JournalRecord[] = [];
  const problems: Journal['problems'][number][] = [];
  const hashes = new Set<string>();
  for (const listing of listings) {
    const files = listing.found
      .filter((found) => !isAnnotation(found))
      .map((found) => ({ ...found, ...parsed.get(found)! }));
    const annotations = listing.found.filter(isAnnotation).map(({ file }) => ({
      source: sourceOf(listing, file),
      annotation: readAnnotation(readText(path.join(listing.root, file)) ?? ''),
    }));
    const { lifecycles, ignored } = lifecyclesOf(
      files,
      annotations.flatMap(({ annotation }) => annotation ?? []),
    );
    for (const { source, annotation } of annotations) {
      if (!annotation) problems.push({ source, message: 'not a valid annotation' });
      else if (ignored.includes(annotation))
        problems.push({ source, message: 'ignored: a file that it names is missing, invalid or changed' });
    }
    for (const { crystal, hash, modified } of files) {
      // Every worktree of a project holds its own copy of a committed crystal.
      if (hashes.has(crystal.path + hash)) continue;
      hashes.add(crystal.path + hash);
      const named = slugOf(crystal.project ?? '') || GENERAL;
      records.push({
        source: sourceOf(listing, crystal.path),
        place: listing.place,
        project: listing.project ?? findProject(projects, named)?.slug ?? named,
        at: crystal.at ?? new Date(modified).toISOString(),
        crystal,
        hash,
        lifecycle: lifecycles.get(crystal.path)!,
      });
    }
  }
  const order = ({ at, crystal }: JournalRecord) => at + crystal.kind + crystal.path;
  records.sort((a, b) => (order(a) < order(b) ? 1 : -1));
  return { records, problems, byPath: new Map(records.map((record) => [record.crystal.path, record])) };
}

/**
 * Every checkpoint and crystal: the memory's, this machine's, and those in registered project folders.
 * It is the same object for as long as nothing changes.
 */
export function loadJournal(environment: Environment, folder: string): Journal {
  const projects = readProjects(environment, folder);
  const journalRoots: Omit<Listing, 'found'>[] = [
    { root: folder, place: 'memory' },
    { root: localRoot(environment, folder), place: 'machine' },
    ...projects
      .filter(isRecorded)
      .flatMap(({ slug, folders }) => folders.map((root) => ({ root, place: 'project' as const, project: slug }))),
  ];
  const listings = journalRoots.map((journalRoot) => ({
    ...journalRoot,
    found: walk(journalRoot.root, CRYSTALS_FOLDER),
  }));
  const stamps = listings.map(({ found }) => found.map(({ stamp }) => stamp).join('\n'));
  const key = digest([JSON.stringify(projects), ...stamps].join('\n'));
  return lastJournal(environment, [key], () => {
    const read = once(() => {
      const parsed = storedRows(
        { environment, folders: foldersOfMemory(environment, folder) },
        'journal',
        listings.flatMap(({ found }) => found.filter((one) => !isAnnotation(one))),
        ({ stamp }) => stamp,
        ({ root, file }) => readCrystalFile(root, file),
      );
      return assemble(listings, new Map(parsed), projects);
    });
    return {
      key,
      get records() {
        return read().records;
      },
      get byPath() {
        return read().byPath;
      },
      get problems() {
        return read().problems;
      },
    };
  });
}

/** An invalid file is shown and still read. Only supersession and annotations retire one. */
export function isStanding({ lifecycle }: JournalRecord): boolean {
  return lifecycle.state === 'active' || lifecycle.state === 'invalid';
}

/** A record's lines, less those that a crystal only repeats from a decision record or a checkpoint that still stands. */
export function ownLines(journal: Journal, { crystal }: JournalRecord): readonly CrystalLine[] {
  if (crystal.kind !== 'session') return crystal.lines;
  const trail = crystal.trail.flatMap((file) => journal.byPath.get(file) ?? []).filter(isStanding);
  const restated = targetsOf(crystal, 'restates').map((text) => ({ kind: 'decision' as const, text }));
  const repeated = new Set([...restated, ...trail.flatMap((record) => record.crystal.lines)].map(noteKey));
  return crystal.lines.filter((line) => line.kind === 'focus' || !repeated.has(noteKey(line)));
}
