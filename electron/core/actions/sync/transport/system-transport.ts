import { type Outcome, runnerIn, type SystemGit } from '#core/storage/git/system-git';
import type { Credential } from '../address';
import { explainGitFailure, failuresOf, saidByServer } from './failures';
import { type Connection, trackingRef, type Transport } from './transport';

/** Reads the token from the environment, so that it is in no argument list and no file of git's. */
const TOKEN_HELPER = `!f() { test "$1" != get || printf 'username=%s\\npassword=%s\\n' "$COPPICE_USERNAME" "$COPPICE_TOKEN"; }; f`;
const PROGRESS = /(Receiving|Unpacking|Writing) objects: +\d+% \((\d+)\/(\d+)\)/g;
/** The server's own words for losing a race with another push. */
const RACE = /cannot lock ref|failed to (update ref|lock)|incorrect old value/;

export function systemTransport(git: SystemGit, connection: Connection, credential: Credential | null): Transport {
  const { context, root, name, address, patience } = connection;
  const failures = failuresOf(address);
  const helper = credential && `credential.${new URL(address.url).origin}.helper`;
  const settings = ['protocol.ext.allow=never', ...(helper ? [`${helper}=`, `${helper}=${TOKEN_HELPER}`] : [])];

  async function run(...words: string[]): Promise<Outcome> {
    const outcome = await runnerIn(git, root).attempt([...settings.flatMap((setting) => ['-c', setting]), ...words], {
      patience,
      signal: context.signal,
      variables: credential ? { COPPICE_USERNAME: credential.username, COPPICE_TOKEN: credential.token } : {},
      onErrors(text) {
        const [, verb, done, total] = [...text.matchAll(PROGRESS)].at(-1) ?? [];
        if (!verb) return;
        context.progress({
          label: verb === 'Writing' ? 'Sending' : 'Receiving',
          done: Number(done),
          total: Number(total),
        });
      },
    });
    if (outcome.status === 'silent') throw failures.silent();
    return outcome;
  }

  function outputOf({ status, output, errors }: Outcome): string {
    if (status !== 0) throw explainGitFailure(address, errors);
    return output.toString();
  }

  return {
    async branches() {
      const listing = outputOf(await run('ls-remote', '--symref', '--', name, 'HEAD', 'refs/heads/*'));
      const names = [...listing.matchAll(/^[0-9a-f]+\trefs\/heads\/(.+)$/gm)].map((match) => match[1]!);
      const hash = /^[0-9a-f]{64}\t/m.test(listing) ? 'sha256' : undefined;
      const head = /^ref: refs\/heads\/(.+)\tHEAD$/m.exec(listing)?.[1];
      return { names, head: head && names.includes(head) ? head : null, hash };
    },

    async fetch(branch) {
      const tracking = trackingRef(name, branch);
      const options = ['--progress', '--no-tags', '--no-recurse-submodules'];
      const outcome = await run('fetch', ...options, '--', name, `+refs/heads/${branch}:${tracking}`);
      if (outcome.status !== 0 && /couldn't find remote ref/i.test(outcome.errors)) return null;
      outputOf(outcome);
      return runnerIn(git, root).text(['rev-parse', '--verify', tracking]);
    },

    async push(commit, branch) {
      const options = ['--porcelain', '--progress', '--no-follow-tags', '--recurse-submodules=no'];
      const outcome = await run('push', ...options, '--', name, `${commit}:refs/heads/${branch}`);
      const verdict = /^!\t\S+\t\[(rejected|remote rejected)\] ?(.*)$/m.exec(outcome.output.toString());
      if (!verdict) {
        return /^=\t/m.test(outputOf(outcome)) ? 'same' : 'pushed';
      }
      const [, by, reason = ''] = verdict;
      if (by === 'rejected' || RACE.test(reason)) return 'moved';
      throw reason.includes('currently checked out')
        ? failures.checkedOut()
        : failures.refused(`${saidByServer(outcome.errors)} ${reason}`);
    },
  };
}
