import fs from 'node:fs';
import path from 'node:path';
import { readText } from '#core/base/disk';
import { damaged } from './errors';

/** Where git keeps the files of one working tree. */
export interface GitFolder {
  /** The top of the working tree. */
  readonly root: string;
  /** Holds HEAD and the index. */
  readonly gitdir: string;
  /** Holds objects, refs, hooks and settings. It differs from `gitdir` in a linked worktree. */
  readonly common: string;
}

/** The folders at or above this one that have a `.git`, nearest first. */
export function* findRoots(folder: string): Generator<string, undefined> {
  if (fs.existsSync(path.join(folder, '.git'))) yield folder;
  if (path.dirname(folder) !== folder) yield* findRoots(path.dirname(folder));
}

export function readGitFolder(root: string): GitFolder {
  const entry = path.join(root, '.git');
  const pointer = fs.statSync(entry).isDirectory() ? entry : /^gitdir: (.+)/.exec(readText(entry) ?? '')?.[1];
  if (!pointer) throw damaged('.git is neither a folder nor a pointer to one.');
  const gitdir = path.resolve(root, pointer.trim());
  return { root, gitdir, common: path.resolve(gitdir, readText(path.join(gitdir, 'commondir'))?.trim() ?? '') };
}

/** The commits at which a shallow clone's history is cut off. */
export function shallowCommits({ common }: GitFolder): string[] {
  return (readText(path.join(common, 'shallow')) ?? '').split('\n').filter(Boolean);
}
