import fs from 'node:fs';
import path from 'node:path';
import { groupBy, unique } from '#shared/collections';
import { orderOfRecords, readDecisions } from '#shared/decisions/read';
import { folderOf, isMarkdown } from '#shared/markdown/file-kinds';
import { orElse } from '#shared/or-else';
import type { JournalRoot } from '#core/model/projects/places';
import { MAX_TEXT_BYTES, textFault } from '#core/base/decode';
import { type Found, place } from './found';

/** A project may hold a million files, so only the folders where people keep such records are entered. */
const DOCUMENTS =
  /^\.?(?:docs?|documentation|architecture|design|notes|memory|memory-bank|agents|claude|adrs?|decisions?)(?:$|[-_])/i;
const NAMED_FOR_IT = /adr|decision|决策/i;
const DEEPEST = 4;

function textOf(file: string): string {
  return orElse('', () => {
    const stats = fs.lstatSync(file);
    const bytes = stats.isFile() && stats.size <= MAX_TEXT_BYTES ? fs.readFileSync(file) : null;
    return bytes && !textFault(bytes) ? bytes.toString() : '';
  });
}

/** The folders that adr-tools and log4brains are told to use. */
function configuredFolders(root: string): string[] {
  const named = textOf(path.join(root, '.log4brains.yml')).matchAll(/adrFolder: *["']?([^"'\r\n#]{1,200})/g);
  return [textOf(path.join(root, '.adr-dir')), ...Array.from(named, (found) => found[1]!)]
    .map((folder) => path.posix.normalize(folder.trim()).replace(/\/$/, ''))
    .filter((folder) => folder !== '.' && !folder.startsWith('..') && !path.isAbsolute(folder));
}

function markdownIn(root: string, folder: string, depth: number): string[] {
  return orElse([], () => fs.readdirSync(path.join(root, folder), { withFileTypes: true })).flatMap((item) => {
    const own = path.posix.join(folder, item.name);
    if (item.isFile()) return isMarkdown(own) ? own : [];
    const enters =
      depth === 0
        ? DOCUMENTS.test(item.name)
        : depth < DEEPEST && !/^(?:node_modules|worktrees|skills)$/.test(item.name);
    return item.isDirectory() && enters ? markdownIn(root, own, depth + 1) : [];
  });
}

const cache = new Map<string, { stamp: string; found: Found[] }>();

/** The records and logs in a project's folder, or in this machine's own journal. The same array while none changes. */
export function folderRecords(journalRoot: JournalRoot, project: string | null): Found[] {
  const { root } = journalRoot;
  const configured = configuredFolders(root).flatMap((folder) => markdownIn(root, folder, DEEPEST));
  const files = unique([...markdownIn(root, '', 0).filter((file) => NAMED_FOR_IT.test(file)), ...configured])
    .sort()
    .flatMap((file) => orElse([], () => [{ file, stats: fs.lstatSync(path.join(root, file)) }]));
  const stamp = JSON.stringify([project, files.map(({ file, stats }) => [file, stats.size, stats.ctimeMs])]);
  if (cache.get(root)?.stamp === stamp) return cache.get(root)!.found;

  const withTexts = files.map((each) => ({ ...each, text: textOf(path.join(root, each.file)) }));
  const found = [...groupBy(withTexts, ({ file }) => folderOf(file)).values()].flatMap((siblings) => {
    const order = orderOfRecords(siblings.map(({ text }) => text));
    return siblings.flatMap(({ file, stats, text }) => {
      // Whatever a configured folder is called, it is one of records.
      const readings = readDecisions(configured.includes(file) ? `adr/${path.posix.basename(file)}` : file, text, {
        order,
      });
      const changedAt = stats.mtime.toISOString();
      return readings.map((reading) =>
        place(reading, journalRoot, file, { project: project ?? reading.project, createdAt: changedAt, changedAt }),
      );
    });
  });
  cache.set(root, { stamp, found });
  return found;
}
