import fs from 'node:fs';
import path from 'node:path';
import { CoppiceError } from '#shared/contract/errors';
import { readText, unlessMissing } from '#core/base/disk';
import { type Environment, type Folders, labelFolder } from '#core/base/environment';
import { foldersOfMemory } from '#core/base/machine';
import { readCommit } from './commits';
import { configReader, type GitConfig } from './config';
import { type ObjectStore, openObjects } from './objects';
import { type Head, readHead } from './refs';
import { damaged, findGit, type GitRunner, runnerIn } from './system-git';
import { treeAt } from './trees';

export interface Repository {
  readonly environment: Environment;
  /** The real path of the memory. */
  readonly folder: string;
  /** The top of the working tree: the memory, or a folder above it. */
  readonly root: string;
  /** The memory's path below the root, ending in `/`; empty when they are one. */
  readonly prefix: string;
  readonly gitdir: string;
  /** This machine's folders for this memory. */
  readonly folders: Folders;
  /** Runs in the root. Null on a machine without git. */
  readonly git: GitRunner | null;
  readonly objects: ObjectStore;
  readonly head: () => Head;
  readonly config: () => Promise<GitConfig>;
}

function findRoot(folder: string): string | null {
  if (fs.existsSync(path.join(folder, '.git'))) return folder;
  return path.dirname(folder) === folder ? null : findRoot(path.dirname(folder));
}

function findGitdir(root: string): string {
  const entry = path.join(root, '.git');
  if (fs.statSync(entry).isDirectory()) return entry;
  const pointer = /^gitdir: (.*)/.exec(readText(entry) ?? '')?.[1];
  if (!pointer) throw damaged('.git is neither a folder nor a pointer to one.');
  const gitdir = path.resolve(root, pointer.trim());
  if (!fs.existsSync(path.join(gitdir, 'commondir'))) return gitdir;
  throw new CoppiceError(
    'unsupported-repository',
    'This folder is a linked git worktree, which Coppice cannot write to safely.',
    'Open the main checkout, or a clone.',
  );
}

/** Finds the repository that holds a folder, and checks that it can be read. Writes nothing. */
export function openRepository(environment: Environment, asked: string): Repository {
  const label = labelFolder(environment, asked);
  const folder = unlessMissing(() => fs.realpathSync(asked));
  if (!folder || !fs.statSync(folder).isDirectory())
    throw new CoppiceError(
      'no-memory',
      folder ? `${label} is a file, not a folder.` : `There is no folder at ${label}.`,
      'Name the memory with --repo, start one with "coppice setup", or try "coppice demo DIR".',
    );
  const root = findRoot(folder);
  if (!root)
    throw new CoppiceError(
      'not-a-repository',
      `${label} is not a git repository.`,
      'Run "git init" in it, or open it in the app, which offers to.',
    );
  const gitdir = findGitdir(root);
  const unsupported = /^\s*(objectformat\s*=\s*sha256|refstorage\s*=\s*reftable)/im.exec(
    readText(path.join(gitdir, 'config')) ?? '',
  );
  if (unsupported)
    throw new CoppiceError('unsupported-repository', `Coppice cannot read a repository with "${unsupported[1]}".`);
  readHead(gitdir);
  if (!fs.existsSync(path.join(gitdir, 'objects'))) throw damaged('its objects folder is missing.');

  const system = findGit(environment);
  const git = system && runnerIn(system, root);
  return {
    environment,
    folder,
    root,
    prefix: folder === root ? '' : `${path.relative(root, folder).split(path.sep).join('/')}/`,
    gitdir,
    folders: foldersOfMemory(environment, folder),
    git,
    objects: openObjects(gitdir, git),
    head: () => readHead(gitdir),
    config: configReader(environment, gitdir, git),
  };
}

/** The tree of the memory's own folder in a commit. */
export async function memoryTree({ objects, prefix }: Repository, commit: string | null): Promise<string | null> {
  return commit && treeAt(objects, (await readCommit(objects, commit)).tree, prefix);
}
