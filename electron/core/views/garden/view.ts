import { hasCode } from '#shared/errors';
import { isGuarded, isRecordFolder } from '#shared/format/paths';
import { isMarkdown } from '#shared/markdown/file-kinds';
import { attachedTo } from '#shared/remembering';
import type { Context } from '#core/base/context';
import { memoryTree } from '#core/storage/git/repository';
import { MODE, listTree } from '#core/storage/git/trees';
import { paced } from '#core/model/compare/pace';
import { commitAt } from '#core/storage/history/history';
import { decodeText } from '#core/base/decode';
import type { LiveEntry } from '#core/storage/memory/entry-id';
import type { Memory } from '#core/storage/memory/open';
import { type LiveFile, type Snapshot, parseLive, readSnapshot } from '#core/storage/memory/snapshot';
import { readClear } from '#core/storage/git/conversion';

/** The garden's files at one time. A file that has not changed is the same object from one view to the next. */
export interface View {
  readonly snapshot: Snapshot;
  readonly files: readonly LiveFile[];
  /** The end of the past day that is shown; undefined for today. */
  readonly asOf?: Date;
}

/** The last past version of each file, since the scrubber mostly asks for the day next door. */
const pastFiles = attachedTo<Memory, Map<string, { readonly blob: string; readonly file: LiveFile | null }>>(
  () => new Map(),
);

async function parsePast(snapshot: Snapshot, path: string, blob: string): Promise<LiveFile | null> {
  if (snapshot.files.get(path)?.id === blob) return snapshot.parse(path);
  const known = pastFiles(snapshot.memory);
  if (known.get(path)?.blob === blob) return known.get(path)!.file;
  try {
    const file = parseLive(path, decodeText(path, await readClear(snapshot, path, { id: blob, mode: MODE.file })));
    known.set(path, { blob, file });
    return file;
  } catch (error) {
    if (hasCode(error, 'unreadable-file', 'too-large')) return null;
    throw error;
  }
}

export const endOf = (day: string) => new Date(`${day}T23:59:59`);

/** The garden's files as they were committed at a time. */
export async function filesOn(context: Context, snapshot: Snapshot, time: Date) {
  const { memory } = snapshot;
  const tree = await memoryTree(memory, await commitAt(context, snapshot, time));
  const listed = [...(await listTree(memory.objects, tree, (folder) => !isRecordFolder(folder)))].filter(
    ([path, { mode }]) => isMarkdown(path) && isGuarded(path) && (mode === MODE.file || mode === MODE.executable),
  );
  const parsed = await Promise.all(listed.map(([path, { id }]) => parsePast(snapshot, path, id)));
  return listed.flatMap(([, { id }], index) => (parsed[index] ? [{ blob: id, parsed: parsed[index] }] : []));
}

export async function loadView(context: Context, day?: string, isWanted = (_file: string) => true): Promise<View> {
  const snapshot = await readSnapshot(context);
  if (day) {
    const past = (await filesOn(context, snapshot, endOf(day))).map(({ parsed }) => parsed);
    return { snapshot, asOf: endOf(day), files: past.filter(({ path }) => isWanted(path)) };
  }
  const pause = paced(context, 'Reading the files', snapshot.gardenPaths.length);
  const files: LiveFile[] = [];
  for (const [done, path] of snapshot.gardenPaths.entries()) {
    const file = isWanted(path) && snapshot.parse(path);
    if (file) files.push(file);
    await pause(done);
  }
  return { snapshot, files };
}

export function entryIn({ files }: View, id: string): LiveEntry | undefined {
  for (const { entries } of files) for (const entry of entries) if (entry.id === id) return entry;
  return undefined;
}
