import type { projectFilesMethods } from '#shared/contract/project-files';
import { CoppiceError } from '#shared/errors';
import { lineEndOf, toLineFeeds } from '#shared/markdown/lines';
import { maskSecrets } from '#shared/safety/secrets';
import type { Handlers } from '#core/base/context';
import { findProjectFile } from './bed';
import { editEntry, keepEntries, removeEntry, repairEntry, rewriteFile, saveFile } from './edit';
import { listCommits, readVersions } from './versions';

export const handlers: Handlers<typeof projectFilesMethods> = {
  'projectFiles.save': (context, { file, base, text }) => saveFile(context, file, base, text),
  'projectFiles.edit': (context, { id, text }) => editEntry(context, id, text),
  'projectFiles.remove': (context, { id }) => removeEntry(context, id),
  'projectFiles.repair': (context, { id, reference }) => repairEntry(context, id, reference),
  'projectFiles.keep': (context, { ids }) => keepEntries(context, ids),

  async 'projectFiles.read'(context, { file: address, secrets }) {
    const { bed, file } = await findProjectFile(context, address);
    const text = secrets === 'mask' ? await maskSecrets(file.text) : file.text;
    const isEdited = bed.listing.uncommitted.some((change) => change.file === file.inRepository);
    const state = isEdited ? 'edited' : 'committed';
    return { file: address, state, text, masked: text !== file.text, writeOnce: false, headings: [] };
  },

  async 'projectFiles.history'(context, { file: address }) {
    const { bed, file } = await findProjectFile(context, address);
    // A version is asked for by the file's present path, whatever it was called then.
    return (await listCommits(bed, file)).map((commit) => ({ ...commit, file: address }));
  },

  async 'projectFiles.version'(context, { file: address, commit }) {
    const { bed, file } = await findProjectFile(context, address);
    const { before, after } = await readVersions(bed, file, commit);
    return { file: address, before: before && (await maskSecrets(before)), after: after && (await maskSecrets(after)) };
  },

  async 'projectFiles.restore'(context, { file: address, commit }) {
    const target = await findProjectFile(context, address);
    const { after } = await readVersions(target.bed, target.file, commit);
    if (after === null) throw new CoppiceError('not-found', `Commit ${commit.slice(0, 7)} has no such file.`);
    // Git may hold line feeds for a file that is checked out with other line ends.
    const text = toLineFeeds(after).replaceAll('\n', lineEndOf(target.file.text));
    return rewriteFile(context, target, `Restore the text of ${commit.slice(0, 7)} in`, text);
  },
};
