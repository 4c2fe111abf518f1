import path from 'node:path';
import { isMarkdown } from '#shared/markdown/file-kinds';
import { decodeTarget } from '#shared/markdown/link-target';
import { labelFolder } from '#core/base/environment';
import { MODE } from '#core/storage/git/trees';
import { readWorking } from '#core/storage/git/working-files';
import type { HistoryIndex } from '#core/storage/history/history-index';
import type { Snapshot } from '#core/storage/memory/snapshot';
import { flatten, resolveInMemory } from './flatten';
import { readOutlines } from './outlines';

/** How files are tied to those that agents load: by imports, by links, and by changing together. */

const MENTION = /\]\(<?([^()<>#\n]{1,300}\.md)[#>)]|`([^`\s]{1,300}\.md)`/gi;
/** A commit of more files than this is an import or a sweep, and says nothing about any of them. */
const FILES_OF_ONE_THOUGHT = 8;
const SHARED_COMMITS = 3;

const resolverOf = ({ memory }: Snapshot) =>
  resolveInMemory([memory.folder, labelFolder(memory.environment, memory.folder), '~/.agents']);

/** By file, the loaded file that imports it, or that is a symbolic link to it. */
export function readImports(snapshot: Snapshot, loaded: readonly string[]): Map<string, string> {
  const resolve = resolverOf(snapshot);
  const real = (file: string | null) => {
    if (file === null || snapshot.files.get(file)?.mode !== MODE.link) return file;
    return path.posix.join(path.posix.dirname(file), readWorking(snapshot.memory.folder, file)?.bytes.toString() ?? '');
  };
  const imports = new Map<string, string>();
  const outline = readOutlines(snapshot);
  for (const root of loaded.filter((file) => outline(file)?.mayImport !== false)) {
    const { sources } = flatten('', [real(root)!], {
      read: (file) => snapshot.parse(file)?.text ?? null,
      resolve: (from, target) => real(resolve(from, target)),
      label: () => '',
    });
    for (const file of Object.keys(sources)) if (file !== root && !imports.has(file)) imports.set(file, root);
  }
  return imports;
}

/** By file, the loaded file that links to it or names it in backticks, from its own folder or from the top. */
export function readLinks(snapshot: Snapshot, loaded: readonly string[]): Map<string, string> {
  const resolve = resolverOf(snapshot);
  const links = new Map<string, string>();
  for (const from of loaded)
    for (const [, link, code] of snapshot.parse(from)?.text.matchAll(MENTION) ?? []) {
      const target = code ?? decodeTarget(link!);
      const file = [resolve(from, target), resolve('', target)].find((each) => each && snapshot.files.has(each));
      if (file && !links.has(file)) links.set(file, from);
    }
  return links;
}

/** The files most of whose commits also changed one of `memoryFiles`. */
export function companionsOf({ commits, files }: HistoryIndex, memoryFiles: ReadonlySet<string>): Set<string> {
  const counts = new Map<string, { all: number; shared: number }>();
  for (const commit of commits.filter((each) => each.files.length <= FILES_OF_ONE_THOUGHT)) {
    const changed = commit.files.map((number) => files[number]!.path).filter(isMarkdown);
    const isShared = changed.some((file) => memoryFiles.has(file));
    for (const file of changed) {
      const { all, shared } = counts.get(file) ?? { all: 0, shared: 0 };
      counts.set(file, { all: all + 1, shared: shared + Number(isShared) });
    }
  }
  return new Set(
    [...counts].filter(([, { all, shared }]) => shared >= SHARED_COMMITS && shared * 2 > all).map(([file]) => file),
  );
}
