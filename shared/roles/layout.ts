import { groupBy, unique } from '../collections';
import { baseName, folderOf, isJournal, isMarkdown, skillOf } from '../markdown/file-kinds';
import {
  clientOfFolder,
  fileNames,
  folderNames,
  PROJECT_SIGN,
  SHARED_AGENTS_FOLDER,
  SITE_FILE,
  SOURCE_FILE,
  stemOf,
} from './names';

/**
 * What a folder is to agents:
 * - `whole`: a memory like `~/.agents`, with all that lies below it;
 * - `workspace`: an assistant's `SOUL.md`, `USER.md` and so on, where its other work lies too;
 * - `store`: a folder of notes, such as `memory/`; `bank`: a store that is read whole at every start;
 * - `settings`: where a client finds its instructions, such as `.claude/`.
 */
export type Home = 'whole' | 'workspace' | 'store' | 'bank' | 'settings';

/** What the paths of a repository say about where its memory is. Folders have no closing slash, and the top is ''. */
export interface Layout {
  readonly homes: ReadonlyMap<string, Home>;
  /** The folders of sites, books and wikis. */
  readonly sites: ReadonlySet<string>;
  /** The folders that hold a `SKILL.md`. */
  readonly skills: ReadonlySet<string>;
  /** The folders of assistants other than the main one. */
  readonly sideHomes: ReadonlySet<string>;
  readonly holdsCode: boolean;
  /** The folders at the top that have source files in them. */
  readonly codeFolders: ReadonlySet<string>;
}

/** From this many source files on, a repository is a program's, and not a memory with a few scripts. */
const SOURCE_FILES_OF_A_PROGRAM = 10;

export const namesIn = (folder: string) => (folder === '' ? [] : folder.split('/'));

/** The folders that a path lies in, nearest first, down to the top. */
export function foldersAbove(path: string): string[] {
  return path === '' ? [] : [folderOf(path), ...foldersAbove(folderOf(path))];
}

/** Whether a folder on the way has such a name. A project that is called "docs" or "archive" does not count. */
export function passesThrough(folder: string, pattern: RegExp): boolean {
  return namesIn(folder).some(
    (name, at, names) => pattern.test(name) && !folderNames.register.test(names[at - 1] ?? ''),
  );
}

/** Below the top, `agents.md` or `memory.md` is as likely a page about that subject, so capitals are required. */
export function isNamed(file: string, pattern: RegExp): boolean {
  const stem = stemOf(baseName(file));
  return isMarkdown(file) && pattern.test(stem) && (!file.includes('/') || /^(?:[A-Z]{2}|\.|copilot-)/.test(stem));
}

/** The kind of home that a folder's name alone makes it. */
function homeByName(folder: string): Home | undefined {
  const name = baseName(folder);
  if (passesThrough(folder, folderNames.specimens) || skillOf(`${folder}/`)) return undefined;
  if (folderNames.bank.test(name)) return 'bank';
  if (folderNames.subAgents.test(baseName(folderOf(folder)))) return 'store';
  if (passesThrough(folder, folderNames.documents) || passesThrough(folder, folderNames.source)) return undefined;
  if (folderNames.memory.test(name)) return 'store';
  if (SHARED_AGENTS_FOLDER.test(name)) return 'whole';
  return /^(?:\.|dot[_-])/.test(name) && clientOfFolder(name) ? 'settings' : undefined;
}

function homeByContent(folder: string, files: readonly string[], hasPersonal: boolean): Home | undefined {
  if (passesThrough(folder, folderNames.specimens) || skillOf(`${folder}/`)) return undefined;
  const named = homeByName(folder);
  const own = files.filter((file) => isNamed(file, fileNames.workspace)).map((file) => stemOf(baseName(file)));
  const has = (pattern: RegExp) => own.some((stem) => pattern.test(stem));
  const hasInstructions = files.some((file) => isNamed(file, fileNames.instructions));
  const isModule = files.filter((file) => SOURCE_FILE.test(file)).length > files.filter(isMarkdown).length;
  if (named && (named !== 'store' || has(/memory/i) || !isModule)) return named;
  if (has(/memory/i) && folderNames.memory.test(baseName(folder))) return 'store';
  if (!hasPersonal && files.filter((file) => fileNames.bank.test(stemOf(baseName(file)))).length > 1) return 'bank';
  if (passesThrough(folder, folderNames.documents)) return undefined;
  if (folder === '' ? hasPersonal : hasInstructions && (hasPersonal || (folderNames.agents.test(folder) && !isModule)))
    return 'whole';
  if (has(/soul/i) || (has(/user|memory/i) && own.length + Number(hasInstructions) > 1 && folder !== ''))
    return 'workspace';
  if (has(/memory/i) && folder !== '' && !isModule) return 'store';
  return hasInstructions && clientOfFolder(baseName(folder)) ? 'settings' : undefined;
}

/** Of several assistants in one repository, the main one is the one whose folder alone is nearest to the top. */
function sideHomesIn(homes: ReadonlyMap<string, Home>): Set<string> {
  // `memory/` belongs to the folder that it lies in, and a client's folder to the one that holds it.
  const ownerOf = (folder: string): string => {
    const isPart = homeByName(folder) || folderNames.rules.test(baseName(folder));
    return isPart || foldersAbove(folder).some((above) => homes.get(above) === 'store')
      ? ownerOf(folderOf(folder))
      : folder;
  };
  const owners = unique(
    [...homes]
      .filter(
        ([folder, home]) => home !== 'settings' && home !== 'whole' && !passesThrough(folder, folderNames.register),
      )
      .map(([folder]) => ownerOf(folder))
      .filter((owner) => !owner.startsWith('clients/')),
  );
  const nearestOf = (folders: readonly string[]) => {
    const depth = Math.min(...folders.map((folder) => namesIn(folder).length));
    const nearest = folders.filter((folder) => namesIn(folder).length === depth);
    return nearest.length === 1 ? nearest : [];
  };
  const main = [...nearestOf(owners), ...nearestOf(owners.filter((owner) => homes.get(owner) === 'workspace'))];
  return new Set(owners.filter((owner) => !main.includes(owner)));
}

/** A repository's only instruction files are its agents' own, in whatever folder they are kept. */
function onlyInstructedFolder(pages: readonly string[]): string | undefined {
  const [only, other] = unique(
    pages.filter((file) => isNamed(file, fileNames.instructions) && !skillOf(file)).map(folderOf),
  );
  if (!only || other !== undefined) return undefined;
  const { documents, specimens, source, register } = folderNames;
  return [documents, specimens, source, register].some((pattern) => passesThrough(only, pattern)) ? undefined : only;
}

/** The person chose this repository as their memory, so all of it is, unless it shows that it has another purpose. */
function topHome(paths: readonly string[], homes: ReadonlyMap<string, Home>): Home | undefined {
  const top = paths.filter((file) => !file.includes('/'));
  const has = (pattern: RegExp) => top.some((file) => pattern.test(file) || pattern.test(stemOf(file)));
  const hasOwnMemory = has(/^(?:user|memory)$/i);
  const isPublished = has(SITE_FILE) || (has(/^licen[sc]e/i) && !has(fileNames.instructions) && !hasOwnMemory);
  const hasMemoryBelow = [...homes].some(
    ([folder, home]) =>
      home !== 'settings' &&
      !passesThrough(folder, folderNames.notes) &&
      paths.some((file) => file.startsWith(`${folder}/`) && !isJournal(file)),
  );
  if (!isPublished && !hasMemoryBelow) return 'whole';
  return hasOwnMemory ? 'workspace' : undefined;
}

export function layoutOf(paths: readonly string[]): Layout {
  const byFolder = groupBy(paths, folderOf);
  const pages = paths.filter(isMarkdown);
  const folders = new Set(unique(pages.map(folderOf)).flatMap((folder) => [folder, ...foldersAbove(folder)]));
  const homes = new Map<string, Home>();
  for (const folder of [...folders].sort()) {
    const hasPersonal = folders.has(folder ? `${folder}/personal` : 'personal');
    const home = homeByContent(folder, byFolder.get(folder) ?? [], hasPersonal);
    if (home) homes.set(folder, home);
  }
  const instructed = homes.size === 0 && onlyInstructedFolder(pages);
  if (instructed) homes.set(instructed, 'whole');

  const sources = paths.filter((file) => SOURCE_FILE.test(file) && !skillOf(file));
  const holdsCode = sources.length >= SOURCE_FILES_OF_A_PROGRAM || paths.some((file) => PROJECT_SIGN.test(file));
  const top = !homes.has('') && !holdsCode && topHome(paths, homes);
  if (top) homes.set('', top);

  const foldersWith = (pattern: RegExp) => new Set(paths.filter((file) => pattern.test(baseName(file))).map(folderOf));
  return {
    homes,
    sites: foldersWith(SITE_FILE),
    skills: foldersWith(/^SKILL\.md$/),
    sideHomes: sideHomesIn(homes),
    holdsCode,
    codeFolders: new Set(sources.filter((file) => file.includes('/')).map((file) => namesIn(file)[0]!)),
  };
}

/** The nearest home that a file lies in. */
export function homeOf({ homes }: Layout, file: string): { folder: string; kind: Home } | undefined {
  for (const folder of foldersAbove(file)) {
    const kind = homes.get(folder);
    if (kind) return { folder, kind };
  }
  return undefined;
}
