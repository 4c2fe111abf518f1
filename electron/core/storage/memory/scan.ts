import fs from 'node:fs';
import path from 'node:path';
import type { Problem } from '#shared/contract/memory';
import { isRecordFolder } from '#shared/format/paths';
import { isMarkdown } from '#shared/markdown/file-kinds';
import { errorCode, TEMPORARY_SUFFIX, unlessMissing } from '#core/base/disk';
import { type GitConfig, isOn } from '#core/storage/git/config';
import { checkOutPast, hashWorking } from '#core/storage/git/conversion';
import { type Converting, filterFault, findFilters } from '#core/storage/git/filters';
import { findUnwatched } from '#core/storage/git/index-file';
import { isAttributesFile, readGitRequirements } from '#core/storage/git/requirements';
import { MODE, type TreeItem } from '#core/storage/git/trees';
import { modeOf, readWorking } from '#core/storage/git/working-files';
import { isSettled, storedIndex } from '#core/base/cache';
import { MAX_FILE_BYTES, textFault } from '#core/base/decode';
import { addRules, type IgnoreRules, isIgnored, outerRules } from './ignore-rules';
import type { Memory } from './open';

/** A working file. `id` and `mode` are what git would store for it. */
export interface MemoryFile extends TreeItem {
  readonly path: string;
  readonly size: number;
  readonly modifiedMs: number;
  /** Why it cannot be treated as text, as the end of a sentence about it. */
  readonly fault: string | null;
}

/** What systems and other tools leave beside files. It is never memory, unless someone has committed it. */
const LITTER =
  /^(\.DS_Store|Thumbs\.db|desktop\.ini|node_modules|__pycache__|\..*\.sw[op]|.*~|(USER|MEMORY)\.md\.lock)$/;

/** What a file was found to hold, which is trusted while its size, times and inode stay the same. */
interface Seen
  extends Pick<fs.Stats, 'size' | 'mtimeMs' | 'ctimeMs' | 'ino'>, Pick<MemoryFile, 'path' | 'id' | 'fault'> {}

const isUnchanged = (seen: Seen, stats: fs.Stats) =>
  seen.size === stats.size &&
  seen.mtimeMs === stats.mtimeMs &&
  seen.ctimeMs === stats.ctimeMs &&
  seen.ino === stats.ino;

/** The files on disk that git does not ignore, and every `.gitattributes` that it would read. */
function listWorking(memory: Memory, config: GitConfig, committed: ReadonlyMap<string, TreeItem>, problems: Problem[]) {
  const attributeFiles = new Set([...committed.keys()].filter(isAttributesFile));
  const found = new Map<string, fs.Stats>();
  const add = (file: string) => {
    const stats = unlessMissing(() => fs.lstatSync(`${memory.folder}/${file}`));
    if (stats?.isFile() || stats?.isSymbolicLink()) found.set(file, stats);
  };
  const composes = isOn(config, 'core.precomposeunicode');
  const visit = (folder: string, outer: IgnoreRules) => {
    const items = unlessMissing(() => fs.readdirSync(path.join(memory.folder, folder), { withFileTypes: true })) ?? [];
    if (folder && items.some(({ name }) => name === '.git')) return;
    const hasRules = items.some((item) => item.name === '.gitignore' && item.isFile());
    const rules = hasRules
      ? addRules(outer, config, memory.prefix + folder, path.join(memory.folder, folder, '.gitignore'))
      : outer;
    for (const item of items) {
      const file = folder + (composes ? item.name.normalize() : item.name);
      if (item.name === '.git' || item.name.endsWith(TEMPORARY_SUFFIX) || isRecordFolder(file)) continue;
      if (isAttributesFile(file)) attributeFiles.add(file);
      // A `.gitignore` is listed even if it ignores itself. Otherwise it could hide a planted file from review.
      if (
        !committed.has(file) &&
        item.name !== '.gitignore' &&
        (LITTER.test(item.name) || isIgnored(rules, memory.prefix + file + (item.isDirectory() ? '/' : '')))
      )
        continue;
      try {
        if (item.isDirectory()) visit(`${file}/`, rules);
        else add(file);
      } catch (error) {
        problems.push({ file, message: `${file} cannot be read (${errorCode(error)}).` });
      }
    }
  };
  visit('', outerRules(memory, config));
  // Git goes on tracking a file that lies in an ignored folder.
  for (const file of committed.keys())
    if (!found.has(file) && !problems.some((problem) => file.startsWith(problem.file))) add(file);
  return { found, attributeFiles };
}

/** Where one is not on disk, git falls back on the committed one. */
async function readAttributes(memory: Memory, files: Iterable<string>, committed: ReadonlyMap<string, TreeItem>) {
  const attributes = new Map<string, string>();
  for (const file of files) {
    const item = committed.get(file);
    const bytes = readWorking(memory.folder, file)?.bytes ?? (item && (await memory.objects.read(item.id)));
    attributes.set(file, bytes?.toString() ?? '');
  }
  return attributes;
}

/** A filter may store one text in many ways, so behind one it is the text that tells whether a file has changed. */
async function compareFiltered(
  source: Converting,
  files: Map<string, MemoryFile>,
  committed: ReadonlyMap<string, TreeItem>,
) {
  const doubtful = [...files.values()].filter(({ path: file, id, fault }) => fault || id !== committed.get(file)?.id);
  for (const [file, filter] of await findFilters(
    source,
    doubtful.map((own) => own.path),
  )) {
    const [seen, item, locked] = [files.get(file)!, committed.get(file), filterFault(source.requirements, filter)];
    if (locked) files.set(file, { ...seen, fault: seen.fault && locked });
    else if (item && item.id !== seen.id) {
      const { bytes } = await checkOutPast(source, file, item);
      if (readWorking(source.memory.folder, file)?.bytes.equals(bytes)) files.set(file, { ...seen, id: item.id });
    }
  }
}

/** What each file holds. Only those whose size or times have changed are read. */
async function identifyFiles(
  source: Converting,
  found: ReadonlyMap<string, fs.Stats>,
  committed: ReadonlyMap<string, TreeItem>,
  problems: Problem[],
): Promise<Map<string, Seen>> {
  const { memory, requirements } = source;
  const { conversionKey } = requirements;
  const stamps = storedIndex<{ conversionKey: string; files: Seen[] }>(memory, 'stamps');
  const seen = new Map<string, Seen>();
  if (stamps.get()?.conversionKey === conversionKey)
    stamps.get()!.files.forEach((known) => {
      const stats = found.get(known.path);
      if (stats && isUnchanged(known, stats)) seen.set(known.path, known);
    });
  const lookedMs = Date.now();
  const read: string[] = [];
  for (const file of seen.size === found.size ? [] : [...found.keys()].filter((own) => !seen.has(own))) {
    const { size, mtimeMs, ctimeMs, ino } = found.get(file)!;
    if (size > MAX_FILE_BYTES) {
      problems.push({ file, message: `${file} is larger than 100 MB, and is left to git.` });
      continue;
    }
    try {
      const bytes = readWorking(memory.folder, file)?.bytes;
      if (!bytes) continue;
      read.push(file);
      seen.set(file, {
        path: file,
        id: memory.objects.idOf(bytes),
        fault: textFault(bytes),
        size,
        mtimeMs,
        ctimeMs,
        ino,
      });
    } catch (error) {
      problems.push({ file, message: `${file} cannot be read (${errorCode(error)}).` });
    }
  }
  const unsure = requirements.converts
    ? read.filter((file) => seen.get(file)!.id !== committed.get(file)?.id && found.get(file)!.isFile())
    : [];
  (await hashWorking(source, unsure)).forEach((id, at) => seen.set(unsure[at]!, { ...seen.get(unsure[at]!)!, id }));
  const isTrusted = ({ ctimeMs }: Seen) => isSettled(ctimeMs, lookedMs);
  if (read.some((file) => isTrusted(seen.get(file)!)))
    stamps.put({ conversionKey, files: [...seen.values()].filter(isTrusted) });
  return seen;
}

/** The memory's working files by path, in order. */
export async function scanFiles(memory: Memory, committed: ReadonlyMap<string, TreeItem>) {
  const problems: Problem[] = [];
  const { found, attributeFiles } = listWorking(memory, await memory.config(), committed, problems);
  const requirements = await readGitRequirements(memory, await readAttributes(memory, attributeFiles, committed));
  const source = { memory, requirements };
  const seen = await identifyFiles(source, found, committed, problems);

  const trustsModes = isOn(requirements.config, 'core.filemode', true);
  const makesLinks = isOn(requirements.config, 'core.symlinks', true);
  const files = new Map<string, MemoryFile>();
  [...seen.keys()].sort().forEach((file) => {
    const stats = found.get(file)!;
    const standsForLink = !makesLinks && committed.get(file)?.mode === MODE.link;
    const mode =
      (trustsModes && !standsForLink) || stats.isSymbolicLink()
        ? modeOf(stats)
        : (committed.get(file)?.mode ?? MODE.file);
    const { id, fault } = seen.get(file)!;
    files.set(file, { path: file, id, mode, size: stats.size, modifiedMs: stats.mtimeMs, fault });
  });
  if (requirements.filters) await compareFiltered(source, files, committed);
  for (const { path: file, fault } of files.values())
    if (fault && isMarkdown(file)) problems.push({ file, message: `${file} ${fault}, so its entries are not shown.` });
  const absent = await findUnwatched(
    memory,
    [...committed.keys()].filter((file) => !found.has(file)),
  );
  return { files, problems, requirements, absent };
}
