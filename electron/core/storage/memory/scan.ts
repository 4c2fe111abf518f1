import fs from 'node:fs';
import path from 'node:path';
import type { Problem } from '#shared/contract/memory';
import { isRecordFolder } from '#shared/format/paths';
import { isMarkdown } from '#shared/markdown/file-kinds';
import { errorCode, TEMPORARY_SUFFIX, unlessMissing } from '#core/base/disk';
import { blobId } from '#core/storage/git/blob-id';
import { isOn } from '#core/storage/git/config';
import type { GitRequirements } from '#core/storage/git/requirements';
import { MODE, type TreeItem } from '#core/storage/git/trees';
import { modeOf, readWorking } from '#core/storage/git/working-files';
import { isSettled, storedIndex } from '#core/base/cache';
import { textFault } from '#core/base/decode';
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
export const MAX_FILE_BYTES = 100_000_000;

type Stamps = Record<string, readonly [stamp: string, id: string, fault: string | null]>;

function listWorking(
  memory: Memory,
  { config }: GitRequirements,
  committed: ReadonlyMap<string, TreeItem>,
  problems: Problem[],
) {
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
  return found;
}

/** The memory's working files by path, in order. Only those whose size or times have changed are read. */
export async function scanFiles(
  memory: Memory,
  requirements: GitRequirements,
  committed: ReadonlyMap<string, TreeItem>,
) {
  const problems: Problem[] = [];
  const found = listWorking(memory, requirements, committed, problems);
  const stamps = storedIndex<Stamps>(memory, 'stamps');
  const earlier = stamps.get() ?? {};
  const stampOf = ({ size, mtimeMs, ctimeMs, ino }: fs.Stats) =>
    `${size}:${mtimeMs}:${ctimeMs}:${ino}:${requirements.converts}`;
  const lookedMs = Date.now();
  const ids = new Map<string, string>();
  const faults = new Map<string, string | null>();
  const read: string[] = [];
  for (const [file, stats] of found) {
    const known = Object.hasOwn(earlier, file) ? earlier[file] : undefined;
    if (known?.[0] === stampOf(stats)) {
      ids.set(file, known[1]);
      faults.set(file, known[2]);
    } else if (stats.size > MAX_FILE_BYTES)
      problems.push({ file, message: `${file} is larger than 100 MB, and is left to git.` });
    else {
      try {
        const content = readWorking(memory.folder, file);
        if (!content) continue;
        read.push(file);
        ids.set(file, blobId(content.bytes));
        faults.set(file, textFault(content.bytes));
      } catch (error) {
        problems.push({ file, message: `${file} cannot be read (${errorCode(error)}).` });
      }
    }
  }
  const unsure = requirements.converts
    ? read.filter(
        (file) => ids.get(file) !== committed.get(file)?.id && found.get(file)!.isFile() && !/["\n]/.test(file),
      )
    : [];
  if (unsure.length && memory.git) {
    const answers = await memory.git.text(['hash-object', '--stdin-paths'], {
      input: unsure.map((file) => `${memory.prefix}${file}\n`).join(''),
    });
    answers.split('\n').forEach((id, index) => ids.set(unsure[index]!, id));
  }
  const isTrusted = (file: string) => isSettled(found.get(file)!.ctimeMs, lookedMs);
  if (read.some(isTrusted)) {
    const trusted = [...ids].filter(([file]) => isTrusted(file));
    stamps.put(
      Object.fromEntries(
        trusted.map(([file, id]) => [file, [stampOf(found.get(file)!), id, faults.get(file) ?? null]]),
      ),
    );
  }

  const trustsModes = requirements.config.get('core.filemode') !== 'false';
  const files = new Map<string, MemoryFile>();
  for (const file of [...ids.keys()].sort()) {
    const stats = found.get(file)!;
    const mode = trustsModes || stats.isSymbolicLink() ? modeOf(stats) : (committed.get(file)?.mode ?? MODE.file);
    const fault = faults.get(file) ?? null;
    files.set(file, { path: file, id: ids.get(file)!, mode, size: stats.size, modifiedMs: stats.mtimeMs, fault });
    if (fault && isMarkdown(file)) problems.push({ file, message: `${file} ${fault}, so its entries are not shown.` });
  }
  return { files, problems };
}
