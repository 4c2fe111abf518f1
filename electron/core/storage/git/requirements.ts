import fs from 'node:fs';
import path from 'node:path';
import { CoppiceError } from '#shared/errors';
import { readText } from '#core/base/disk';
import { resolveFolder } from '#core/base/environment';
import { type GitConfig, isOn, userGitFolder } from './config';
import { hasPlainIndex } from './index-file';
import type { Repository } from './repository';

/** What a repository asks of a writer that only system git can give. */
export interface GitRequirements {
  readonly config: GitConfig;
  /** Filters or line-end rules make the working files differ from what git stores. */
  readonly converts: boolean;
  readonly hooks: readonly string[];
  readonly signs: boolean;
}

export function configuredPath(
  { environment, root }: Repository,
  config: GitConfig,
  key: string,
  fallback: string,
): string {
  return resolveFolder({ ...environment, cwd: root }, config.get(key) || fallback);
}

export async function readGitRequirements(repository: Repository): Promise<GitRequirements> {
  const { environment, gitdir, root, folder } = repository;
  const config = await repository.config();
  const attributes = [
    path.join(root, '.gitattributes'),
    path.join(folder, '.gitattributes'),
    path.join(gitdir, 'info', 'attributes'),
    configuredPath(repository, config, 'core.attributesfile', path.join(userGitFolder(environment), 'attributes')),
  ].map((file) => readText(file) ?? '');
  const hooksFolder = configuredPath(repository, config, 'core.hookspath', path.join(gitdir, 'hooks'));
  return {
    config,
    converts:
      /^(true|input)$/i.test(config.get('core.autocrlf') ?? '') ||
      attributes.some((text) => /^[^#\n][^\n]*[ \t](text|eol|filter|ident|working-tree-encoding)\b/m.test(text)),
    hooks: ['pre-commit', 'commit-msg', 'post-commit'].filter((hook) => fs.existsSync(path.join(hooksFolder, hook))),
    signs: isOn(config, 'commit.gpgsign'),
  };
}

const OPERATIONS = {
  MERGE_HEAD: 'merge',
  'rebase-merge': 'rebase',
  'rebase-apply': 'rebase',
  CHERRY_PICK_HEAD: 'cherry-pick',
  REVERT_HEAD: 'revert',
};

/** Why git's present state allows no commit, if it does not. */
export function stateRefusal({ gitdir, head }: Repository): CoppiceError | null {
  const operation = Object.entries(OPERATIONS).find(([marker]) => fs.existsSync(path.join(gitdir, marker)))?.[1];
  if (operation)
    return new CoppiceError(
      'operation-in-progress',
      `A git ${operation} is in progress in this repository.`,
      `Finish it, or run "git ${operation} --abort".`,
    );
  return head().ref
    ? null
    : new CoppiceError(
        'detached-head',
        'HEAD is detached, so a commit would belong to no branch.',
        'Run "git switch" with the name of your branch.',
      );
}

/** Why Coppice cannot write to this repository now, if it cannot. */
export function writeRefusal(repository: Repository, { converts, hooks, signs }: GitRequirements): CoppiceError | null {
  const refusal = stateRefusal(repository);
  if (refusal || repository.git) return refusal;
  const needs = [
    converts && 'filters or line-end rules',
    hooks.length > 0 && 'commit hooks',
    signs && 'signed commits',
    !hasPlainIndex(repository) && 'an unusual index',
  ].filter(Boolean);
  return needs.length
    ? new CoppiceError(
        'needs-git',
        `This repository uses ${needs.join(' and ')}, which only git itself can honour, so it is read-only.`,
        'Install git.',
      )
    : null;
}

/** Stores working bytes as git would, through any filter, and gives the blob's id. */
export function storeFile(
  repository: Repository,
  { converts }: GitRequirements,
  file: string,
  input: Uint8Array,
): Promise<string> {
  const { git, objects, prefix } = repository;
  return converts && git
    ? git.text(['hash-object', '-w', '--stdin', `--path=${prefix}${file}`], { input })
    : objects.write('blob', input);
}

/** A blob's bytes as a checkout would write them. */
export async function checkoutBytes(
  repository: Repository,
  { converts }: GitRequirements,
  file: string,
  id: string,
): Promise<Buffer> {
  const { git, objects, prefix } = repository;
  return converts && git
    ? (await git.run(['cat-file', '--filters', `--path=${prefix}${file}`, id])).output
    : objects.read(id);
}
