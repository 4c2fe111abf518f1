import type { FileCommit } from '#shared/contract/files';
import { CoppiceError } from '#shared/errors';
import { maskSecretShapes } from '#shared/safety/secret-shapes';
import { decodeText } from '#core/base/decode';
import type { Bed, ProjectFile } from './bed';
import { readChanges } from './changes';

const MOST_COMMITS = 500;

/** Newest first, through renames. Names are from the top of the repository. */
export async function listCommits(
  { site: { git }, listing }: Bed,
  { inRepository }: ProjectFile,
): Promise<FileCommit[]> {
  if (!git || !listing.head) return [];
  const format = '--format=%H%x09%aI%x09%an%x09%s';
  const output = await git(
    'log',
    '-z',
    '--raw',
    '--follow',
    format,
    `--max-count=${MOST_COMMITS}`,
    '--',
    `:(literal)${inRepository}`,
  );
  return readChanges(output).map(({ commit: header, file, to }) => {
    const [commit = '', at = '', author = '', subject = ''] = header!.split('\t');
    return { commit, at, author, subject: maskSecretShapes(subject), file: to, from: file === to ? undefined : file };
  });
}

/** A file's text in one of its commits, and in the commit before. Null on the side where it did not exist. */
export async function readVersions(bed: Bed, file: ProjectFile, commit: string) {
  const found = (await listCommits(bed, file)).find((each) => each.commit === commit);
  if (!found) throw new CoppiceError('not-found', `Commit ${commit.slice(0, 7)} did not change ${file.inProject}.`);
  const show = async (at: string, name: string) => {
    const bytes = await bed.site.git!('cat-file', 'blob', `${at}:${name}`).catch(() => null);
    return bytes && decodeText(name, bytes);
  };
  return { before: await show(`${commit}^`, found.from ?? found.file), after: await show(commit, found.file) };
}
