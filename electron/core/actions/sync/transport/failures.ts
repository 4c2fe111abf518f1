import { CoppiceError } from '#shared/errors';
import { type Address, placeOf, withoutCredentials } from '../address';

const NOTHING_LOST = 'Everything is safe on this machine.';

/** GitHub's push protection names the secret, its place and the link that unblocks it only after some 1,000 characters. */
const QUOTED = 2400;

/** What a server or git said, less its ruled lines, and cut to a length that a message can hold. */
function quote(said: string): string {
  return withoutCredentials(said)
    .replace(/[\s—]+/g, ' ')
    .trim()
    .slice(0, QUOTED);
}

/** One wording for each way in which a remote fails, shared by both transports. */
export function failuresOf(address: Address) {
  const place = placeOf(address);
  const tokenHint = 'Give a token that may read and write the repository: in the app, or with coppice remote token.';
  const failure = (...parts: ConstructorParameters<typeof CoppiceError>) => new CoppiceError(...parts);
  return {
    needsToken: () => failure('authentication', `${place} asks for a token.`, tokenHint),
    wrongToken: () => failure('authentication', `${place} did not accept the token. It may have expired.`, tokenHint),
    forbidden: (said: string) =>
      failure('authentication', `${place} denied access (HTTP 403)${said ? `: ${quote(said)}` : '.'}`, tokenHint),
    wrongKey: () =>
      failure(
        'authentication',
        `${place} did not accept any of your SSH keys.`,
        'Add your public key to the server. If the key has a passphrase, load it with ssh-add first.',
      ),
    unknownHost: () =>
      failure(
        'unknown-host-key',
        `This machine does not know the SSH host key of ${place}.`,
        `Run git ls-remote ${address.url} in a terminal once, check the fingerprint and accept it.`,
      ),
    changedHost: () =>
      failure(
        'unknown-host-key',
        `The SSH host key of ${place} has changed, so it may not be the server that you know.`,
        'Ask its owner for the new fingerprint before you remove the old key with ssh-keygen -R.',
      ),
    certificate: () =>
      failure(
        'network',
        `The certificate of ${place} is not trusted.`,
        "Check this machine's clock, and whether a proxy or a sign-in page is in the way.",
      ),
    unreachable: () => failure('network', `Could not reach ${place}.`, `Check the network. ${NOTHING_LOST}`),
    cut: () => failure('network', `The connection to ${place} broke off.`, `Sync again. ${NOTHING_LOST}`),
    silent: () => failure('network', `${place} stopped answering.`, `Sync again later. ${NOTHING_LOST}`),
    serverFault: (status: string) =>
      failure('network', `${place} has a fault of its own (HTTP ${status}).`, `Sync again later. ${NOTHING_LOST}`),
    missing: () =>
      failure(
        'no-remote',
        `There is no git repository at ${address.url}.`,
        address.kind === 'path'
          ? 'Check that the disk is mounted, or make the repository with git init --bare.'
          : 'Check the address. A private repository also looks missing to someone who may not read it.',
      ),
    checkedOut: () =>
      failure(
        'remote-refused',
        `${place} has this branch checked out, so git will not push to it.`,
        'Use a bare repository as the remote (git init --bare).',
      ),
    refused: (said: string) =>
      failure(
        'remote-refused',
        `${place} refused the push: ${quote(said)}`,
        `Check the server's rules. ${NOTHING_LOST}`,
      ),
    other: (said: string) => failure('git-failed', `Talking to ${place} failed: ${quote(said)}`, NOTHING_LOST),
  };
}

/** The server's own words among git's. */
export const saidByServer = (errors: string) =>
  Array.from(errors.matchAll(/^remote: (.*)$/gm), ([, line]) => line).join(' ');

/** Git gives one exit status for all of these, so its words (in the C locale) are all there is to go by. */
export function explainGitFailure(address: Address, errors: string): CoppiceError {
  const failures = failuresOf(address);
  const status = /returned error: (5\d\d|429)/.exec(errors)?.[1];
  if (status) return failures.serverFault(status);
  const causes: readonly (readonly [RegExp, () => CoppiceError])[] = [
    [/No space left on device/, () => new CoppiceError('disk', 'The disk is full.', 'Free some space and sync again.')],
    [/REMOTE HOST IDENTIFICATION HAS CHANGED/, failures.changedHost],
    [/Host key verification failed/, failures.unknownHost],
    [/Permission denied \(|Too many authentication failures/, failures.wrongKey],
    [/could not read (Username|Password)/, failures.needsToken],
    [/returned error: 403/, () => failures.forbidden(saidByServer(errors))],
    [/Authentication failed|returned error: 401/, failures.wrongToken],
    [/certificate/i, failures.certificate],
    [/not appear to be a git repo|not found$|Repository not found|not valid: is this a git repo/m, failures.missing],
    [
      /resolve (host|proxy)|(Failed to|Couldn't) connect|connect to host|unable to (connect|look up)/,
      failures.unreachable,
    ],
    [
      /hung up|early EOF|disconnect|RPC failed|Empty reply|reset by|[Cc]onnection closed|unable to access/,
      failures.cut,
    ],
  ];
  const known = causes.find(([pattern]) => pattern.test(errors));
  return known ? known[1]() : failures.other(errors.slice(-400));
}
