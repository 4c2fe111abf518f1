import fs from 'node:fs';
import path from 'node:path';
import { CoppiceError } from '#shared/errors';
import { orElse } from '#shared/or-else';
import { TEMPORARY_SUFFIX } from '#core/base/disk';
import { configuredPath, type GitConfig } from './config';
import type { Repository } from './repository';

const COMMIT_HOOKS = ['pre-commit', 'prepare-commit-msg', 'commit-msg', 'post-commit'] as const;
export type Hook = (typeof COMMIT_HOOKS)[number];

/** The first version that has `git hook run`. */
const RUNS_HOOKS = 236;

const hookFile = (repository: Repository, config: GitConfig, hook: Hook) =>
  path.join(configuredPath(repository, config, 'core.hookspath', path.join(repository.common, 'hooks')), hook);

/** The hooks that a commit would run: programs in the hooks' folder, and commands in git's settings. */
export function findHooks(repository: Repository, config: GitConfig): Hook[] {
  // A command may be set for several events, of which only the last is known here.
  const hasCommands = [...config.keys()].some((key) => /^hook\..+\.event$/.test(key));
  const isProgram = (file: string) => orElse(false, () => (fs.accessSync(file, fs.constants.X_OK), true));
  return COMMIT_HOOKS.filter((hook) => hasCommands || isProgram(hookFile(repository, config, hook)));
}

export async function runHook(
  repository: Repository,
  config: GitConfig,
  hook: Hook,
  { words = [], index }: { readonly words?: readonly string[]; readonly index?: string } = {},
): Promise<void> {
  const git = repository.git!;
  const command =
    git.version >= RUNS_HOOKS
      ? ['hook', 'run', '--ignore-missing', hook, '--']
      : ['-c', 'alias.coppice-hook=!"$COPPICE_HOOK"', 'coppice-hook'];
  const { status, output, errors } = await git.attempt([...command, ...words], {
    variables: {
      COPPICE_HOOK: hookFile(repository, config, hook),
      GIT_INDEX_FILE: index,
      GIT_LITERAL_PATHSPECS: undefined,
    },
  });
  if (status === 0) return;
  const said = (output.toString() + errors).trim().slice(-2000) || `${hook} gave no reason.`;
  throw new CoppiceError(
    'git-failed',
    `A git hook of this repository refused the commit: ${said}`,
    'Nothing was changed.',
  );
}

/** Whether this process was started by a hook that `passHooks` runs. */
export function isInsideHook({ environment }: Repository): boolean {
  return environment.variables.GIT_INDEX_FILE?.endsWith(TEMPORARY_SUFFIX) === true;
}

/** Hooks see an index that holds just this commit. They may refuse it or reword it, but not alter what was approved. */
export async function passHooks(
  repository: Repository,
  { config, hooks }: { readonly config: GitConfig; readonly hooks: readonly Hook[] },
  { tree, message }: { readonly tree: string; readonly message: string },
): Promise<string> {
  if (!repository.git || hooks.every((hook) => hook === 'post-commit')) return message;
  const [index, messageFile] = ['hook-index', 'message'].map((name) =>
    path.join(repository.gitdir, `${name}-${process.pid}${TEMPORARY_SUFFIX}`),
  ) as [string, string];
  const steps = { 'pre-commit': [], 'prepare-commit-msg': [messageFile, 'message'], 'commit-msg': [messageFile] };
  try {
    fs.writeFileSync(messageFile, message);
    await repository.git.run(['read-tree', tree], { variables: { GIT_INDEX_FILE: index } });
    for (const hook of hooks)
      if (hook !== 'post-commit') await runHook(repository, config, hook, { words: steps[hook], index });
    return fs.readFileSync(messageFile, 'utf8');
  } finally {
    for (const file of [index, messageFile]) fs.rmSync(file, { force: true });
  }
}
