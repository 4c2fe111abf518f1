import fs from 'node:fs';
import path from 'node:path';
import { CoppiceError } from '#shared/errors';
import { unlessMissing } from '#core/base/disk';
import { type Environment, type Folders, labelFolder } from '#core/base/environment';
import { foldersOfMemory } from '#core/base/machine';
import { readCommit } from './commits';
import { configReader, type GitConfig, readConfigFile } from './config';
import { damaged } from './errors';
import { findRoots, type GitFolder, readGitFolder } from './git-folder';
import { type ObjectStore, openObjects } from './objects';
import { fileRefs, type Head, type Refs } from './refs';
import { tableRefs } from './reftable';
import { findGit, type GitRunner, runnerIn } from './system-git';
import { treeAt } from './trees';

export interface Repository extends GitFolder {
  readonly environment: Environment;
  /** The real path of the memory. */
  readonly folder: string;
  /** The memory's path below the root, ending in `/`; empty when they are one. */
  readonly prefix: string;
  /** This machine's folders for this memory. */
  readonly folders: Folders;
  /** Runs in the root. Null on a machine without git. */
  readonly git: GitRunner | null;
  readonly objects: ObjectStore;
  readonly refs: Refs;
  readonly head: () => Head;
  readonly config: () => Promise<GitConfig>;
}

/** Finds the repository that holds a folder, and checks that it can be read. Writes nothing. */
export function openRepository(environment: Environment, asked: string): Repository {
  const label = labelFolder(environment, asked);
  const folder = unlessMissing(() => fs.realpathSync.native(asked));
  if (!folder || !fs.statSync(folder).isDirectory())
    throw new CoppiceError(
      'no-memory',
      folder ? `${label} is a file, not a folder.` : `There is no folder at ${label}.`,
      'Name the memory with --repo, start one with "coppice setup", or try "coppice demo DIR".',
    );
  const [root] = findRoots(folder);
  if (!root)
    throw new CoppiceError(
      'not-a-repository',
      `${label} is not a git repository.`,
      'Run "git init" in it, or open it in the app, which offers to.',
    );
  const place = readGitFolder(root);
  const { common } = place;
  const system = findGit(environment);
  const git = system && runnerIn(system, root);
  const settings = readConfigFile(environment.home, path.join(common, 'config'));
  const hash = settings.get('extensions.objectformat') === 'sha256' ? 'sha256' : 'sha1';
  const hasTable = settings.get('extensions.refstorage') === 'reftable';
  if (!git && (hasTable || hash !== 'sha1'))
    throw new CoppiceError(
      'needs-git',
      `This repository uses ${hasTable ? 'a reftable' : 'SHA-256'}, which only git itself can read.`,
      'Install git.',
    );
  const refs = git && hasTable ? tableRefs(place, git) : fileRefs(place);
  if (!hasTable) refs.head();
  if (!fs.existsSync(path.join(common, 'objects'))) throw damaged('its objects folder is missing.');

  return {
    environment,
    folder,
    ...place,
    prefix: folder === root ? '' : `${path.relative(root, folder).split(path.sep).join('/')}/`,
    folders: foldersOfMemory(environment, folder),
    git,
    objects: openObjects(common, git, hash),
    refs,
    head: refs.head,
    config: configReader(environment, place, git),
  };
}

/** The same repository with paths that start at its root, as if all of it were the memory. */
export const wholeRepository = (repository: Repository): Repository => ({
  ...repository,
  folder: repository.root,
  prefix: '',
});

/** The tree of the memory's own folder in a commit. */
export async function memoryTree({ objects, prefix }: Repository, commit: string | null): Promise<string | null> {
  return commit && treeAt(objects, (await readCommit(objects, commit)).tree, prefix);
}
