import { loadMachine } from '#core/base/machine';
import { type Commit, messageLine, type Signature, writeCommit } from './commits';
import type { GitConfig } from './config';
import type { GitRequirements } from './requirements';
import { passHooks } from './hooks';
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
  // As in git, a merge passes no `pre-commit`: each side's commits have passed it already.
  const hooks = requirements.hooks.filter((hook) => parents.length < 2 || hook !== 'pre-commit');
  const message = await passHooks(repository, { ...requirements, hooks }, draft);
  if (!git || !requirements.signs) return writeCommit(objects, { tree, parents, author, committer, message });
  const variables = { ...identity('AUTHOR', author), ...identity('COMMITTER', committer) };
  return git.text(['commit-tree', '-S', tree, ...parents.flatMap((parent) => ['-p', parent])], {
    input: message,
    variables,
  });
}
