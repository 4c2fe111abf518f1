import fs from 'node:fs';
import path from 'node:path';
import { unique } from '#shared/collections';
import { isGuarded, isWriteOnce } from '#shared/markdown/file-kinds';
import type { Context } from '../context';
import { unlessMissing } from '../disk';
import { blobId } from '../git/blob-id';
import { storeFile } from '../git/features';
import { memoryTree } from '../git/repository';
import { readTree, treeAt, type TreeItem } from '../git/trees';
import { commitDraft } from '../memory/commit-draft';
import { Draft } from '../memory/draft';
import { addRules, isIgnored, outerRules } from '../memory/ignore-rules';
import { attachedTo, type Memory } from '../memory/open';
import type { Snapshot } from '../memory/snapshot';
import { sameVersion } from './merge/versions';

const RECORD_FOLDERS = ['.coppice/ledger', '.coppice/proposals'];
const JOURNAL_FOLDERS = ['.agent-crystals/checkpoints', '.agent-crystals/sessions', '.agent-crystals/annotations'];

interface Cache {
  readonly trees: Map<string, { readonly id: string | null; readonly items: ReadonlyMap<string, TreeItem> }>;
  /** The size, time and blob with which a file was last found unchanged. */
  readonly clean: Map<string, string>;
}

/** The app asks after every change, and most of twenty thousand records lie in folders that never change again. */
const cacheOf = attachedTo<Memory, Cache>(() => ({
  trees: new Map(),
  clean: new Map(),
}));

/** The files that differ from the last commit, outside the folders of records. */
function uncommitted({ files, committed }: Snapshot): string[] {
  return unique([...files.keys(), ...committed.keys()])
    .filter((file) => !sameVersion(files.get(file) ?? null, committed.get(file) ?? null))
    .sort();
}

/** Guarded files with uncommitted edits, which a sync leaves on this machine. */
export function heldFiles(snapshot: Snapshot): string[] {
  return uncommitted(snapshot).filter(isGuarded);
}

async function hasChanged({ memory, features }: Snapshot, file: string, item: TreeItem): Promise<boolean> {
  const absolute = path.join(memory.folder, file);
  const { size, ctimeMs } = fs.statSync(absolute);
  const stamp = `${size}:${ctimeMs}:${item.id}`;
  const { clean } = cacheOf(memory);
  if (clean.get(file) === stamp) return false;
  const bytes = fs.readFileSync(absolute);
  const isSame =
    blobId(bytes) === item.id || (features.converts && (await storeFile(memory, features, file, bytes)) === item.id);
  if (isSame) clean.set(file, stamp);
  return !isSame;
}

async function recordsIn(snapshot: Snapshot, folder: string, tree: string | null): Promise<string[]> {
  const { memory } = snapshot;
  const { trees } = cacheOf(memory);
  if (trees.get(folder)?.id !== tree) trees.set(folder, { id: tree, items: await readTree(memory.objects, tree) });
  const { items } = trees.get(folder)!;
  const found: string[] = [];
  for (const entry of unlessMissing(() => fs.readdirSync(path.join(memory.folder, folder), { withFileTypes: true })) ??
    []) {
    const [file, item] = [`${folder}/${entry.name}`, items.get(entry.name)];
    if (entry.isDirectory())
      found.push(...(await recordsIn(snapshot, file, item ? await treeAt(memory.objects, tree, entry.name) : null)));
    else if (!entry.isFile() || !/\.(json|md)$/.test(entry.name)) continue;
    // A proposal or an event that was edited after its commit is damage, and stays here.
    else if (!item || (!isWriteOnce(file) && (await hasChanged(snapshot, file, item)))) found.push(file);
  }
  return found;
}

/** The journal, proposal and ledger files that wait for a commit. A journal that git is told to ignore stays here. */
export async function pendingFiles(snapshot: Snapshot): Promise<string[]> {
  const { memory, features, head } = snapshot;
  const tree = await memoryTree(memory, head);
  const rules = ['', '.agent-crystals/'].reduce(
    (outer, base) =>
      addRules(outer, features.config, memory.prefix + base, path.join(memory.folder, base, '.gitignore')),
    outerRules(memory, features.config),
  );
  const records: string[][] = [];
  for (const folder of [...RECORD_FOLDERS, ...JOURNAL_FOLDERS]) {
    const absolute = path.join(memory.folder, folder);
    // Through a link, the folder is some other place's.
    if (unlessMissing(() => fs.realpathSync(absolute)) !== absolute) continue;
    records.push(await recordsIn(snapshot, folder, await treeAt(memory.objects, tree, folder)));
  }
  return [
    ...records.flat().filter((file) => isWriteOnce(file) || !isIgnored(rules, memory.prefix + file)),
    ...uncommitted(snapshot).filter((file) => !isGuarded(file) && !file.endsWith('.lock')),
  ];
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
