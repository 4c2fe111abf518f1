import fs from 'node:fs';
import path from 'node:path';
import { isUnder, OWN_FOLDER } from '#shared/format/paths';
import { unlessMissing } from '#core/base/disk';
import { type GitConfig, isOn } from '#core/storage/git/config';
import { findUnwatched, type IndexUpdate } from '#core/storage/git/index-file';
import type { WorkingUpdate } from '#core/storage/git/publish';
import type { Repository } from '#core/storage/git/repository';
import { findLeftOut } from '#core/storage/git/sparse';
import { MODE, type TreeItem } from '#core/storage/git/trees';
import type { Content } from '#core/storage/git/working-files';
import type { Differences } from './merge/versions';

export interface Checkout {
  readonly index: readonly IndexUpdate[];
  readonly working: readonly WorkingUpdate[];
}

const makesLinks = (config: GitConfig) => isOn(config, 'core.symlinks', true);

/** Where links cannot be made, git writes a plain file that holds the link's target. */
export function asWritten(config: GitConfig, content: Content): Content {
  return content.mode === MODE.link && !makesLinks(config) ? { ...content, mode: MODE.file } : content;
}

/** The mode that git would store for a working file, on a disk that may know neither links nor modes. */
export function modeToStore(config: GitConfig, { mode }: Content, committed: TreeItem | null): string {
  const standsForLink = !makesLinks(config) && committed?.mode === MODE.link;
  const isUnknown = !isOn(config, 'core.filemode', true) && mode !== MODE.link;
  return committed && (standsForLink || isUnknown) ? committed.mode : mode;
}

/** Whether something that is staying stands where the file, or one of its folders, has to go. */
export function isObstructed(folder: string, file: string, leaving: ReadonlySet<string>): boolean {
  const statOf = (name: string) => unlessMissing(() => fs.lstatSync(path.join(folder, name)));
  const stays = (name: string): boolean => {
    if (!statOf(name)?.isDirectory()) return !leaving.has(name);
    const inside = fs.readdirSync(path.join(folder, name));
    return inside.length === 0 || inside.some((child) => stays(`${name}/${child}`));
  };
  for (let above = path.posix.dirname(file); above !== '.'; above = path.posix.dirname(above)) {
    if (statOf(above)?.isDirectory() === false && stays(above)) return true;
  }
  return statOf(file)?.isDirectory() === true && stays(file);
}

/** The changed files that stay off the disk: those that git has left out, and new ones that it would. */
async function findNotCheckedOut(repository: Repository, incoming: Differences): Promise<Set<string>> {
  const missing = [...incoming.values()].filter(({ path: file }) => !fs.existsSync(path.join(repository.folder, file)));
  const known = missing.flatMap(({ path: file, before }) => (before ? file : []));
  // The ledger is read from the disk.
  const fresh = missing.flatMap(({ path: file, before, after }) =>
    !before && after && !isUnder(file, OWN_FOLDER) ? [[file, after] as const] : [],
  );
  return new Set([...(await findUnwatched(repository, known)), ...(await findLeftOut(repository, new Map(fresh)))]);
}

/** The index rows and files that take some changes in. `updatesFor` is asked about those that belong on the disk. */
export async function planCheckout(
  repository: Repository,
  incoming: Differences,
  updatesFor: (present: Differences) => Promise<WorkingUpdate[]>,
): Promise<Checkout> {
  const leftOut = await findNotCheckedOut(repository, incoming);
  const working = await updatesFor(new Map([...incoming].filter(([file]) => !leftOut.has(file))));
  const written = new Map(
    working.map(({ path: file, after }) => [file, after && repository.objects.idOf(after.bytes)]),
  );
  const index = [...incoming].map(([file, { after }]) => ({
    path: file,
    item: after,
    isFresh: written.get(file) === after?.id,
    isLeftOut: leftOut.has(file),
  }));
  return { index, working };
}
