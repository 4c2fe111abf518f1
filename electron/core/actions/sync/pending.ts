import fs from 'node:fs';
import path from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { unique } from '#shared/collections';
import { CRYSTALS_FOLDER, isGuarded, isWriteOnce, RECORD_FOLDERS } from '#shared/format/paths';
import type { Context } from '#core/base/context';
import { listFolder, readBytes, unlessMissing } from '#core/base/disk';
import { checkOutPast, hashWorking } from '#core/storage/git/conversion';
import { findUnwatched } from '#core/storage/git/index-file';
import { memoryTree } from '#core/storage/git/repository';
import { MODE, readTree, treeAt, type TreeItem } from '#core/storage/git/trees';
import { isSettled, storedIndex } from '#core/base/cache';
import { commitDraft } from '#core/storage/memory/commit-draft';
import { Draft } from '#core/storage/memory/draft';
import { addRules, isIgnored, outerRules } from '#core/storage/memory/ignore-rules';
import type { Snapshot } from '#core/storage/memory/snapshot';
import { readProjects } from '#core/model/projects/registry';
import { sameVersion } from './merge/versions';
import { isPrivateNote } from './withhold/private-files';

/** By folder, the stamp with which it last had nothing to commit. Most of a long ledger never changes again. */
type Stamps = Record<string, string | undefined>;

/** Journal files outside the folders of records, such as daily notes, that differ from the last commit. */
function changedNotes({ memory, files, committed }: Snapshot): string[] {
  // A file that cannot be read is not thereby deleted.
  const isGone = (file: string) => !fs.lstatSync(path.join(memory.folder, file), { throwIfNoEntry: false });
  const projects = readProjects(memory.environment, memory.folder);
  return unique([...files.keys(), ...committed.keys()]).filter(
    (file) =>
      !sameVersion(files.get(file) ?? null, committed.get(file) ?? null) &&
      !isGuarded(file) &&
      !isPrivateNote(projects, file) &&
      !file.endsWith('.lock') &&
      (files.has(file) || isGone(file)),
  );
}

async function hasChanged(snapshot: Snapshot, file: string, item: TreeItem): Promise<boolean> {
  const { memory, requirements } = snapshot;
  const bytes = readBytes(path.join(memory.folder, file));
  if (!bytes || memory.objects.idOf(bytes) === item.id) return false;
  if (!requirements.converts) return true;
  if ((await hashWorking(snapshot, [file]))[0] === item.id) return false;
  return !bytes.equals((await checkOutPast(snapshot, file, item)).bytes);
}

async function recordsIn(snapshot: Snapshot, stamps: Stamps, folder: string, tree: string | null): Promise<string[]> {
  const { objects } = snapshot.memory;
  const absolute = path.join(snapshot.memory.folder, folder);
  // A proposal or an event that was edited after its commit is damage, and stays here. A checkpoint may be mended.
  const mayBeEdited = !isWriteOnce(`${folder}/`);
  const watched = ['.', ...(mayBeEdited ? listFolder(absolute) : [])];
  const changedAt = watched.reduce(
    (latest, name) => Math.max(latest, fs.lstatSync(`${absolute}/${name}`, { throwIfNoEntry: false })?.ctimeMs ?? 0),
    0,
  );
  const stamp = `${changedAt} ${tree}`;
  if (stamps[folder] === stamp) return [];

  const items = await readTree(objects, tree);
  const entries = unlessMissing(() => fs.readdirSync(absolute, { withFileTypes: true })) ?? [];
  const found: string[] = [];
  for (const entry of entries) {
    const [file, item] = [`${folder}/${entry.name}`, items.get(entry.name)];
    if (entry.isDirectory())
      found.push(...(await recordsIn(snapshot, stamps, file, item?.mode === MODE.tree ? item.id : null)));
    else if (!entry.isFile() || !/\.(json|md)$/.test(entry.name)) continue;
    else if (!item || (mayBeEdited && (await hasChanged(snapshot, file, item)))) found.push(file);
  }
  if (found.length === 0 && isSettled(changedAt) && !entries.some((entry) => entry.isDirectory()))
    stamps[folder] = stamp;
  return found;
}

/** The journal, proposal and ledger files that wait for a commit. A journal that git is told to ignore stays here. */
export async function pendingFiles(snapshot: Snapshot): Promise<string[]> {
  const { memory, requirements, head } = snapshot;
  const tree = await memoryTree(memory, head);
  const rules = ['', `${CRYSTALS_FOLDER}/`].reduce(
    (outer, base) =>
      addRules(outer, requirements.config, memory.prefix + base, path.join(memory.folder, base, '.gitignore')),
    outerRules(memory, requirements.config),
  );
  const index = storedIndex<Stamps>(memory, 'sent-folders');
  const stamps = { ...index.get() };
  const records: string[][] = [];
  for (const folder of RECORD_FOLDERS) {
    const absolute = path.join(memory.folder, folder);
    // Through a link, the folder is some other place's.
    if (unlessMissing(() => fs.realpathSync.native(absolute)) !== absolute) continue;
    records.push(await recordsIn(snapshot, stamps, folder, await treeAt(memory.objects, tree, folder)));
  }
  if (!isDeepStrictEqual(stamps, index.get() ?? {})) index.put(stamps);
  const changed = [
    ...records.flat().filter((file) => isWriteOnce(file) || !isIgnored(rules, memory.prefix + file)),
    ...changedNotes(snapshot),
  ];
  const unwatched = await findUnwatched(memory, changed);
  return changed.filter((file) => !unwatched.has(file));
}

/** Gives whether there was anything to commit. Call it as the writer. */
export async function commitPending(context: Context, snapshot: Snapshot): Promise<boolean> {
  const files = await pendingFiles(snapshot);
  if (files.length === 0) return false;
  const draft = new Draft(context, snapshot);
  for (const file of files) {
    if (snapshot.committed.has(file) && !snapshot.files.has(file)) await draft.write(file, null);
    else draft.records.set(file, null);
  }
  await commitDraft(draft, {
    summary: `Record ${files.length} journal, proposal and ledger ${files.length === 1 ? 'file' : 'files'}`,
  });
  return true;
}
