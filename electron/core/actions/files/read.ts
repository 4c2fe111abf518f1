import { compareText, unique } from '#shared/collections';
import type { FileState, ListedFile, OpenFile } from '#shared/contract/files';
import { isOwnFile } from '#shared/format/paths';
import { sectionNames } from '#shared/diff/sections';
import { maskSecrets } from '#shared/safety/secrets';
import { folderOf, isCrystalPath, isJournal, isMarkdown } from '#shared/markdown/file-kinds';
import { parseFile } from '#shared/markdown/parse';
import type { Context } from '#core/base/context';
import { readRoles } from '#core/model/roles/read-roles';
import { readWorking } from '#core/storage/git/working-files';
import { MAX_FILE_BYTES, textFault } from '#core/base/decode';
import { resolveFile } from '#core/storage/memory/paths';
import { readSnapshot, type Snapshot } from '#core/storage/memory/snapshot';
import { filesWithDrafts } from './drafts';

function stateOf({ files, committed }: Snapshot, file: string): FileState {
  if (files.get(file)?.id === committed.get(file)?.id) return 'committed';
  return committed.has(file) ? 'edited' : 'new';
}

/** By folder, the top one first. */
export async function listFiles(context: Context): Promise<ListedFile[]> {
  const snapshot = await readSnapshot(context);
  const drafted = filesWithDrafts(context);
  const roles = await readRoles(context, snapshot);
  return unique([...snapshot.files.keys(), ...drafted])
    .filter((file) => !isOwnFile(file))
    .sort((left, right) => compareText(folderOf(left), folderOf(right)) || compareText(left, right))
    .map((file) => ({
      file,
      state: stateOf(snapshot, file),
      journal: isJournal(file),
      role: roles.of(file).role,
      hasDraft: drafted.has(file),
    }));
}

function headingsOf(file: string, text: string): string[] {
  return isMarkdown(file) ? [...sectionNames(parseFile(file, text)).keys()] : [];
}

/** A link opens as the file that it leads to, if that is in the memory. */
export async function openFile(context: Context, typed: string, secrets: 'mask' | 'show'): Promise<OpenFile> {
  const snapshot = await readSnapshot(context);
  const file = resolveFile(snapshot.memory, typed);
  const content = readWorking(snapshot.memory.folder, file, MAX_FILE_BYTES);
  const closed = {
    file,
    state: stateOf(snapshot, file),
    text: null,
    masked: false,
    writeOnce: isCrystalPath(file),
    headings: [],
  };
  if (!content) return closed;
  const fault = textFault(content.bytes);
  if (fault) return { ...closed, unreadable: `${file} ${fault}.` };
  const stored = content.bytes.toString();
  const text = secrets === 'mask' ? await maskSecrets(stored) : stored;
  return { ...closed, text, masked: text !== stored, headings: headingsOf(file, text) };
}
