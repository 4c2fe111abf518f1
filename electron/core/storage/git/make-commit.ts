import fs from 'node:fs';
import path from 'node:path';
import { CoppiceError, hasCode } from '#shared/errors';
import { TEMPORARY_SUFFIX } from '#core/base/disk';
import { loadMachine } from '#core/base/machine';
import { type Commit, messageLine, type Signature, writeCommit } from './commits';
import type { GitConfig } from './config';
import type { GitRequirements } from './requirements';
import type { Repository } from './repository';

/** The person as git knows them, else Coppice on this machine. */
export function signatureOf({ environment }: Repository, config: GitConfig): Signature {
  const clean = (text: string | undefined) => messageLine(text ?? '', 200).replace(/[<>]/g, '');
  const now = environment.now();
  const offset = Math.abs(now.getTimezoneOffset());
  const { GIT_AUTHOR_NAME, GIT_AUTHOR_EMAIL } = environment.variables;
  return {
    name: clean(GIT_AUTHOR_NAME ?? config.get('user.name')) || 'Coppice',
    email:
      clean(GIT_AUTHOR_EMAIL ?? config.get('user.email')) ||
      `coppice@${loadMachine(environment).name.replace(/[^\w.-]/g, '-')}`,
    time: Math.floor(now.getTime() / 1000),
    zone:
      (now.getTimezoneOffset() > 0 ? '-' : '+') +
      String(Math.floor(offset / 60) * 100 + (offset % 60)).padStart(4, '0'),
  };
}

/** Hooks see an index that holds just this commit. They may refuse it or reword it, but not alter what was approved. */
async function passHooks({ git, gitdir }: Repository, tree: string, message: string): Promise<string> {
  const [index, messageFile] = ['hook-index', 'message'].map((name) =>
    path.join(gitdir, `${name}-${process.pid}${TEMPORARY_SUFFIX}`),
  ) as [string, string];
  const variables = { GIT_INDEX_FILE: index, GIT_LITERAL_PATHSPECS: undefined };
  try {
    fs.writeFileSync(messageFile, message);
    await git!.run(['read-tree', tree], { variables });
    await git!.run(['hook', 'run', '--ignore-missing', 'pre-commit'], { variables });
    await git!.run(['hook', 'run', '--ignore-missing', 'commit-msg', '--', messageFile], { variables });
    return fs.readFileSync(messageFile, 'utf8');
  } catch (error) {
    if (!hasCode(error, 'git-failed')) throw error;
    throw new CoppiceError(
      'git-failed',
      error.message.replace('git hook failed', 'A git hook of this repository refused the commit'),
      'Nothing was changed.',
    );
  } finally {
    for (const file of [index, messageFile]) fs.rmSync(file, { force: true });
  }
}

function identity(role: string, { name, email, time, zone }: Signature) {
  return { [`GIT_${role}_NAME`]: name, [`GIT_${role}_EMAIL`]: email, [`GIT_${role}_DATE`]: `@${time} ${zone}` };
}

/** Writes a commit object, honouring the repository's hooks and signing. It moves no branch; `publish` does. */
export async function makeCommit(
  repository: Repository,
  requirements: GitRequirements,
  draft: Pick<Commit, 'tree' | 'parents' | 'message'> & { readonly author?: Signature },
): Promise<string> {
  const { git, objects } = repository;
  const committer = signatureOf(repository, requirements.config);
  const { tree, parents, author = committer } = draft;
  const message = git && requirements.hooks.length ? await passHooks(repository, tree, draft.message) : draft.message;
  if (!git || !requirements.signs) return writeCommit(objects, { tree, parents, author, committer, message });
  const variables = { ...identity('AUTHOR', author), ...identity('COMMITTER', committer) };
  return git.text(['commit-tree', '-S', tree, ...parents.flatMap((parent) => ['-p', parent])], {
    input: message,
    variables,
  });
}
