import path from 'node:path';
import { CoppiceError, hasCode } from '#shared/errors';
import { writeAtomically } from '#core/base/disk';
import { blobId } from './blob-id';
import { type Converting, filterFault, findFilters, isFiltered } from './filters';
import { isAttributesFile, readGitRequirements, readOuterAttributes } from './requirements';
import { runnerIn } from './system-git';
import { isRegular, type TreeChange, type TreeItem } from './trees';
import { type Content, isContained } from './working-files';

/* Filters and line-end rules make a working file differ from its blob. Git itself converts between the two. */

const converter = ({ memory, requirements }: Converting, { mode }: { readonly mode: string }) =>
  requirements.converts && isRegular({ mode }) ? memory.git : null;

/** The blob that some bytes came from or became. A filter that encrypts may give another each time it is asked. */
const storedAs = new WeakMap<Buffer, { readonly place: string; readonly id: string }>();
const placeOf = ({ requirements }: Converting, file: string) => `${requirements.conversionKey} ${file}`;

/** Stores working content as git would, but never passes over a filter that is missing or fails. */
export async function storeContent(source: Converting, file: string, content: Content): Promise<TreeItem> {
  const { memory, requirements } = source;
  const { bytes, mode } = content;
  const git = converter(source, content);
  if (!git) return { id: await memory.objects.write('blob', bytes), mode };
  const [place, known] = [placeOf(source, file), storedAs.get(bytes)];
  if (known?.place === place) return { id: known.id, mode };
  const filter = (await findFilters(source, [file])).get(file);
  const fault = filter && filterFault(requirements, filter);
  if (fault)
    throw new CoppiceError(
      'unsupported-repository',
      `${file} ${fault}.`,
      'Nothing was changed. Set the filter up, as "git-crypt unlock" does, and try again.',
    );
  const cleans = filter && ['clean', 'process'].some((step) => requirements.config.get(`filter.${filter}.${step}`));
  const settings = cleans ? ['-c', `filter.${filter}.required=true`] : [];
  const id = await git.text([...settings, 'hash-object', '-w', '--stdin', `--path=${memory.prefix}${file}`], {
    input: bytes,
  });
  storedAs.set(bytes, { place, id });
  return { id, mode };
}

/** The ids that git would give these working files, in order. It stores nothing. */
export async function hashWorking({ memory }: Converting, files: readonly string[]): Promise<string[]> {
  if (!memory.git || files.length === 0) return [];
  const quote = (file: string) => `"${file.replace(/["\\]/g, '\\$&').replace(/\n/g, '\\n')}"\n`;
  const input = files.map((file) => quote(memory.prefix + file)).join('');
  return (await memory.git.text(['hash-object', '--stdin-paths'], { input })).split('\n');
}

/** A blob as a checkout would write it. */
export async function checkOut(source: Converting, file: string, { id, mode }: TreeItem): Promise<Content> {
  const { objects, prefix } = source.memory;
  const git = converter(source, { mode });
  if (!git) return { bytes: await objects.read(id), mode };
  const { output: bytes } = await git.run(['cat-file', '--filters', `--path=${prefix}${file}`, id]);
  storedAs.set(bytes, { place: placeOf(source, file), id });
  return { bytes, mode };
}

/** Like `checkOut`, for a version that may be older than the file's filter, which then cannot read it. */
export function checkOutPast(source: Converting, file: string, item: TreeItem): Promise<Content> {
  return checkOut(source, file, item).catch(async (error: unknown) => {
    if (!hasCode(error, 'git-failed')) throw error;
    return { bytes: await source.memory.objects.read(item.id), mode: item.mode };
  });
}

/** A blob for reading. Line ends do not matter there, so git is started only for a file behind a filter. */
export async function readClear(
  source: Converting,
  file: string,
  item: TreeItem,
  convert = checkOutPast,
): Promise<Buffer> {
  return (await isFiltered(source, file))
    ? (await convert(source, file, item)).bytes
    : source.memory.objects.read(item.id);
}

/**
 * The rules as they will be after some changes. Git reads attributes from the working tree, so where the changes
 * touch them it is run in a folder that holds just the new ones.
 */
export async function convertingAfter(
  source: Converting,
  changes: Iterable<Pick<TreeChange, 'path' | 'after'>>,
  objects = source.memory.objects,
): Promise<Converting> {
  const { memory, requirements } = source;
  const touched = [...changes].filter(({ path: file }) => isAttributesFile(file) && isContained(file));
  if (!memory.git || touched.length === 0) return source;
  const attributes = new Map(requirements.attributes);
  for (const { path: file, after } of touched)
    attributes.set(file, after && isRegular(after) ? (await objects.read(after.id)).toString() : '');
  const files = [
    ...readOuterAttributes(memory),
    ...[...attributes].map(([file, text]) => [memory.prefix + file, text] as const),
  ];
  const folder = path.join(memory.folders.state, 'attributes', blobId(JSON.stringify(files)));
  for (const [file, text] of files) writeAtomically(path.join(folder, file), text, { disposable: true });
  const places = { GIT_DIR: memory.gitdir, GIT_WORK_TREE: folder, GIT_INDEX_FILE: path.join(folder, 'no-index') };
  const git = runnerIn({ ...memory.git, variables: { ...memory.git.variables, ...places } }, folder);
  return { memory: { ...memory, git }, requirements: await readGitRequirements(memory, attributes) };
}
