import fs from 'node:fs';
import path from 'node:path';
import { CoppiceError } from '#shared/errors';
import { baseName } from '#shared/markdown/file-kinds';
import { readText } from '#core/base/disk';
import { blobId } from './blob-id';
import { configuredPath, type GitConfig, isOn, userGitFolder } from './config';
import { findHooks, type Hook } from './hooks';
import { hasPlainIndex } from './index-file';
import type { Repository } from './repository';

/** What a repository asks of a writer that only system git can give. */
export interface GitRequirements {
  readonly config: GitConfig;
  /** Filters or line-end rules make the working files differ from what git stores. */
  readonly converts: boolean;
  /** Some file may be behind a filter. */
  readonly filters: boolean;
  readonly attributes: Attributes;
  /** Changes with anything that bears on how files are converted. */
  readonly conversionKey: string;
  readonly hooks: readonly Hook[];
  readonly signs: boolean;
}

/** The text of each `.gitattributes` in the memory, by its path in the memory. */
export type Attributes = ReadonlyMap<string, string>;

export const isAttributesFile = (file: string) => baseName(file) === '.gitattributes';

/** The `.gitattributes` in the folders above the memory, by their path from the root. */
export function readOuterAttributes({ root, prefix }: Repository): [file: string, text: string][] {
  return [...prefix.matchAll(/[^/]+\//g)].map(({ index }) => {
    const file = `${prefix.slice(0, index)}.gitattributes`;
    return [file, readText(path.join(root, file)) ?? ''];
  });
}

/** It only tells whether git must be asked about a file. What the rules mean is left to git. */
export async function readGitRequirements(repository: Repository, attributes: Attributes): Promise<GitRequirements> {
  const { environment, common } = repository;
  const config = await repository.config();
  const personal = path.join(userGitFolder(environment), 'attributes');
  const rules = [
    ...attributes.values(),
    ...readOuterAttributes(repository).map(([, text]) => text),
    readText(path.join(common, 'info', 'attributes')),
    readText(configuredPath(repository, config, 'core.attributesfile', personal)),
  ].join('\n');
  const sets = (names: string) => new RegExp(`^[^#\\n][^\\n]*[ \\t](${names})\\b`, 'm').test(rules);
  const settings = [...config].filter(([key]) => /^(filter\.|core\.(autocrlf|eol)$)/.test(key));
  const converts =
    isOn(config, 'core.autocrlf') ||
    config.get('core.autocrlf')?.toLowerCase() === 'input' ||
    sets('text|crlf|eol|filter|ident|working-tree-encoding');
  return {
    config,
    converts,
    filters: sets('filter'),
    attributes,
    conversionKey: converts ? blobId(JSON.stringify([[...attributes.keys()], rules, settings])) : '',
    hooks: findHooks(repository, config),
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
export function stateRefusal({ gitdir, head, refs }: Repository): CoppiceError | null {
  const operation = Object.entries(OPERATIONS).find(
    ([marker]) => fs.existsSync(path.join(gitdir, marker)) || (refs.isTable && refs.read(marker)),
  )?.[1];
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
