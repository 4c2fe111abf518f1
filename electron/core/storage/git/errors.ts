import { CoppiceError } from '#shared/errors';

export function damaged(cause: string): CoppiceError {
  return new CoppiceError(
    'damaged-repository',
    `The git repository is damaged: ${cause}`,
    'Nothing was written. Run "git fsck" in it, or clone it again from its remote.',
  );
}

const DAMAGE = /bad (object|tree)|corrupt|unable to read|is empty|could not read [0-9a-f]{40}/i;

/** A failed command, in git's own words. An object that a partial clone cannot fetch is no damage. */
export function gitFailure(words: readonly string[], errors: string): CoppiceError {
  const command = words.find((word) => /^\w[\w-]*$/.test(word));
  const said = errors.trim().slice(-2000);
  return DAMAGE.test(said) && !said.includes('promisor')
    ? damaged(said)
    : new CoppiceError('git-failed', `git ${command} failed: ${said || 'it gave no reason.'}`);
}
