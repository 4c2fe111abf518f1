import type { filesMethods } from '#shared/contract/files';
import { maskSecretShapes } from '#shared/safety/secret-shapes';
import type { Handlers } from '#core/base/context';
import { fileLog } from '#core/storage/history/history';
import { readSnapshot } from '#core/storage/memory/snapshot';
import { keepDraft, readDraft } from './drafts';
import { listFiles, openFile } from './read';
import { versionsIn } from './versions';
import { removeFile, renameFile, restoreFile, saveFile } from './write';

export const handlers: Handlers<typeof filesMethods> = {
  'files.list': listFiles,
  'files.read': (context, { file, secrets }) => openFile(context, file, secrets),
  'files.save': saveFile,
  'files.rename': (context, { file, to }) => renameFile(context, file, to),
  'files.remove': (context, { file }) => removeFile(context, file),
  'files.restore': (context, { file, commit, from }) => restoreFile(context, file, commit, from),
  'files.history': async (context, { file }) => {
    const log = await fileLog(context, await readSnapshot(context), file);
    return log.map(({ commit, at, author, subject, file: name, renamedFrom }) => ({
      commit,
      at,
      author,
      subject: maskSecretShapes(subject),
      file: name,
      from: renamedFrom ?? undefined,
    }));
  },
  'files.version': async (context, { file, commit, from }) =>
    versionsIn(await readSnapshot(context), commit, file, from),
  'files.draft': (context, { subject }) => readDraft(context, subject),
  'files.keepDraft': (context, { subject, draft }) => {
    keepDraft(context, subject, draft);
    return null;
  },
};
