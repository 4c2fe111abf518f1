import fs from 'node:fs';
import path from 'node:path';
import { joinPath } from '#shared/health/project-references/path-index';
import { orElse } from '#shared/or-else';
import { addRules, type IgnoreRules, isIgnored } from '#core/storage/memory/ignore-rules';
import { folderOf } from '#shared/markdown/file-kinds';
import { remembering } from '#shared/remembering';
import { type Change, readChanges } from './changes';
import type { Site } from './site';

/** What a project's repository holds just now, by paths from its top. */
export interface Listing {
  /** Null where git cannot tell, and before the first commit. */
  readonly head: string | null;
  /** Tracked or not, less those that are ignored. */
  readonly files: readonly string[];
  /** How the tracked files differ from the last commit. */
  readonly uncommitted: readonly Change[];
}

/** A folder that is no repository may be of any size. */
const MOST_WALKED = 20_000;
const NO_SETTINGS = new Map<string, string>();

/** Whether the `.gitignore` files pass over a path, which need not exist and may be a folder. */
export function ignoresIn(top: string): (file: string) => boolean {
  const rulesIn = remembering((folder: string): IgnoreRules => {
    const outer = folder ? rulesIn(folderOf(folder)) : [];
    return orElse(outer, () =>
      addRules(outer, NO_SETTINGS, folder && `${folder}/`, path.join(top, folder, '.gitignore')),
    );
  });
  return (file) => file !== '' && [file, `${file}/`].some((each) => isIgnored(rulesIn(folderOf(file)), each));
}

/** What lies in one folder, by paths from the top. One that cannot be read holds nothing. */
export function readFolder(top: string, folder: string) {
  const found = orElse([], () => fs.readdirSync(path.join(top, folder), { withFileTypes: true }));
  return found.map((each) => ({ file: joinPath(folder, each.name), isFolder: each.isDirectory() }));
}

export function walk(top: string, start: string, isLeftOut = (_file: string) => false): string[] {
  const [files, folders]: [string[], string[]] = [[], [start]];
  for (const folder of folders) {
    if (files.length + folders.length > MOST_WALKED) break;
    for (const { file, isFolder } of readFolder(top, folder))
      if (!/(?:^|\/)(?:\.git|node_modules)$/.test(file) && !isLeftOut(file)) (isFolder ? folders : files).push(file);
  }
  return files;
}

export async function readListing({ git, top }: Site): Promise<Listing> {
  if (!git) return { head: null, files: walk(top, '', ignoresIn(top)), uncommitted: [] };
  const [names, tip] = await Promise.all([
    git('ls-files', '-z', '--cached', '--others', '--exclude-standard'),
    git('rev-list', '--max-count=1', '--ignore-missing', 'HEAD', '--'),
  ]);
  const head = tip.toString().trim() || null;
  // Unlike `git diff`, this never refreshes the index.
  const uncommitted = head ? readChanges(await git('diff-index', '-z', '--raw', '--no-renames', head, '--')) : [];
  const deleted = new Set(uncommitted.filter(({ status }) => status === 'D').map(({ file }) => file));
  const files = names
    .toString()
    .split('\0')
    // A repository inside this one is listed with a slash at its end.
    .map((file) => file.replace(/\/$/, ''))
    .filter((file) => file && (!deleted.has(file) || fs.existsSync(path.join(top, file))));
  return { head, files: [...new Set(files)], uncommitted };
}
