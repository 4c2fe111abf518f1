import path from 'node:path';
import { groupBy, unique } from '#shared/collections';
import { CoppiceError } from '#shared/errors';
import { parseConfig } from '#shared/format/config';
import { CONFIG_FILE, FORMAT_VERSION, isUnder, OWN_FOLDER } from '#shared/format/paths';
import { folderOf } from '#shared/markdown/file-kinds';
import { foldedName, windowsFault } from '#shared/markdown/portable-names';
import { listFolder } from '#core/base/disk';
import { type GitConfig, isOn } from '#core/storage/git/config';
import { isAncestor, listCommits } from '#core/storage/git/commit-stream';
import { readStaged } from '#core/storage/git/index-file';
import { memoryTree, type Repository } from '#core/storage/git/repository';
import { listTree } from '#core/storage/git/trees';
import { isContained } from '#core/storage/git/working-files';
import type { ObjectStore } from '#core/storage/git/objects';
import { type Differences, sameVersion, textOf } from './merge/versions';
import type { Remote } from './remote';

const NAMED = 3;

/** `a, b, c and 12 more`. */
export function nameSome(names: readonly string[]): string {
  return names.slice(0, NAMED).join(', ') + (names.length > NAMED ? ` and ${names.length - NAMED} more` : '');
}

export const UNTOUCHED = 'Nothing was changed.';

async function stagedFiles(repository: Repository): Promise<string[]> {
  const { git, prefix, objects } = repository;
  const head = repository.head().commit;
  if (git && head) {
    const listing = await git.run([
      'diff-index',
      '--cached',
      '--ita-invisible-in-index',
      '--name-only',
      '-z',
      `--relative=${prefix}`,
      head,
      '--',
    ]);
    return listing.output.toString().split('\0').filter(Boolean);
  }
  const [staged, committed] = [
    await readStaged(repository),
    await listTree(objects, await memoryTree(repository, head)),
  ];
  return unique([...staged.keys(), ...committed.keys()]).filter(
    (file) => !sameVersion(staged.get(file) ?? null, committed.get(file) ?? null),
  );
}

export async function refuseStaged(repository: Repository): Promise<void> {
  const files = await stagedFiles(repository);
  if (files.length === 0) return;
  throw new CoppiceError(
    'local-changes',
    `Sync does not merge while changes are staged in git: ${nameSome(files)}.`,
    `${UNTOUCHED} Commit or unstage them, or approve them with coppice sync --keep-edits.`,
  );
}

export function refuseBadPaths(incoming: Differences): void {
  const garbled = [...incoming.keys()].filter((file) => file.includes('\uFFFD'));
  if (garbled.length > 0) {
    const message = `The remote holds a file whose name is not UTF-8: ${nameSome(garbled)}.`;
    throw new CoppiceError('bad-path', message, `${UNTOUCHED} Pull with git, and rename the file.`);
  }
  const escaping = [...incoming.values()].filter(({ path: file, after }) => after && !isContained(file));
  if (escaping.length === 0) return;
  throw new CoppiceError(
    'bad-path',
    `The remote holds a path that leads outside the memory's files: ${nameSome(escaping.map((change) => change.path))}.`,
    `${UNTOUCHED} Find out who pushed it, and remove it on the remote with git.`,
  );
}

/** Names the incoming files that this machine's disk cannot hold, before any of them is written. */
export function refuseUnholdable({ environment, folder }: Repository, config: GitConfig, incoming: Differences): void {
  const arriving = [...incoming.values()].filter(({ before, after }) => after && !before).map((change) => change.path);
  const leaving = new Set([...incoming.values()].filter(({ after }) => !after).map((change) => change.path));
  const byFoldedName = groupBy(arriving, foldedName);
  const onDiskBeside = (file: string) =>
    listFolder(path.join(folder, folderOf(file))).map((name) => path.posix.join(folderOf(file), name.normalize()));
  const twinOf = (file: string) =>
    [...byFoldedName.get(foldedName(file))!, ...onDiskBeside(file)].find(
      (other) =>
        other.normalize() !== file.normalize() && foldedName(other) === foldedName(file) && !leaving.has(other),
    );
  for (const file of arriving.filter((own) => !isUnder(own, OWN_FOLDER))) {
    const twin = isOn(config, 'core.ignorecase') && twinOf(file);
    const onWindows = environment.platform === 'win32' && file.split('/').map(windowsFault).find(Boolean);
    const fault = twin ? `this disk takes it for ${twin}` : onWindows;
    if (fault)
      throw new CoppiceError(
        'bad-path',
        `The remote holds ${file}, and ${fault}.`,
        `${UNTOUCHED} Rename it on the machine that made it, and sync there first.`,
      );
  }
}

export function refuseCollisions(files: readonly string[]): void {
  if (files.length === 0) return;
  throw new CoppiceError(
    'local-changes',
    `Uncommitted edits collide with incoming changes to ${nameSome(unique(files))}.`,
    `${UNTOUCHED} Approve or reject them in Review, or run coppice sync --keep-edits. Move an ignored file out of the way.`,
  );
}

/** This release cannot know how to merge what a newer format holds. */
export async function refuseNewerFormat(objects: ObjectStore, theirs: Differences): Promise<void> {
  const { version } = parseConfig(await textOf(objects, theirs.get(CONFIG_FILE)?.after ?? null)).config;
  if (version <= FORMAT_VERSION) return;
  throw new CoppiceError(
    'newer-format',
    `The remote's memory is in format ${version}, which this Coppice cannot merge.`,
    'Update Coppice.',
  );
}

/** Stops where the remote has dropped commits that this branch still has, since a push would put them back. */
export async function refuseRewrite(
  repository: Repository,
  { name, branch }: Remote,
  { head, agreed, tip }: Record<'head' | 'agreed' | 'tip', string | null>,
): Promise<void> {
  if (!head || !agreed || (tip && (await isAncestor(repository, agreed, tip)))) return;
  const dropped = await listCommits(repository, [agreed], tip ? [tip] : []);
  const gone = new Set((await listCommits(repository, [agreed], tip ? [tip, head] : [head])).map(({ id }) => id));
  const stillHere = dropped.filter(({ id }) => !gone.has(id));
  if (stillHere.length === 0) return;
  const follow = ` If they were dropped on purpose, run git rebase --autostash --onto ${name}/${branch} ${stillHere.at(-1)!.id.slice(0, 12)}`;
  throw new CoppiceError(
    'remote-rewritten',
    `The remote's history was rewritten: it has lost ${stillHere.length} ${stillHere.length === 1 ? 'commit' : 'commits'} that this machine has.`,
    `${UNTOUCHED} To merge and send them back, run coppice sync --accept-rewrite.${tip ? follow : ''}`,
  );
}
