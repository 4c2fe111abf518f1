import type { SyncState } from '#shared/contract/sync';
import { describeDistance, describeTokenPlace, PRIVACY_REMINDER, summariseSync } from '#shared/hosts/sync-wording';
import { Argument } from 'commander';
import { example, type Register } from '../../command';
import { colour, oneLine, table } from '../../terminal';

function stateLines(state: SyncState): string[] {
  const { remote, token, lastFailure } = state;
  if (!remote) return ['This memory has no remote. Add one with coppice remote set URL.'];
  const rows = [
    ['Remote', `${remote.url} (${remote.branch})`],
    ['State', describeDistance(state)],
    ['Last success', state.lastSuccess ?? 'never'],
    lastFailure && ['Last failure', `${lastFailure.at}  ${lastFailure.message}`],
    ['Automatic', state.automatic ? 'on' : 'off'],
    token && ['Token', describeTokenPlace(token)],
    ...state.machines.map(({ name, at }, index) => [index === 0 ? 'Machines' : '', `${name}, newest commit ${at}`]),
  ];
  return table(rows.flatMap((row) => (row ? [[colour.dim(row[0]), oneLine(row[1]!, 300)]] : [])));
}

export const remoteCommand: Register = (program, action) => {
  const remote = program
    .command('remote')
    .description('show the remote and the state of sync')
    .allowExcessArguments(false)
    .addHelpText('after', example('coppice remote', 'coppice remote set git@github.com:you/memory.git'))
    .action(
      action(async (session) => {
        const state = await session.call('sync.state', {});
        session.print(state, () => stateLines(state));
      }),
    );
  remote
    .command('set')
    .description('add or change the remote')
    .argument('<url>', 'an HTTPS or SSH address, or a folder')
    .addHelpText('after', example('coppice remote set https://github.com/you/memory.git'))
    .action(
      action(async (session, url: string) => {
        const result = await session.call('sync.setRemote', { url });
        const token = result.token ? [describeTokenPlace(result.token)] : [];
        session.print(result, () => [`The remote is ${oneLine(result.remote.url, 300)}.`, ...token, PRIVACY_REMINDER]);
      }),
    );
  remote
    .command('token')
    .description('keep a token for an HTTPS remote, read from the terminal or standard input')
    .option('--username <name>', 'where the server needs one')
    .option('--forget', 'remove the token instead')
    .addHelpText('after', example('coppice remote token', 'gh auth token | coppice remote token'))
    .action(
      action(async (session, { username, forget }: { username?: string; forget?: boolean }) => {
        if (forget)
          return session.print(await session.call('sync.forgetToken', {}), () => 'Coppice keeps no token now.');
        const { readToken } = await import('./read-token');
        const place = await session.call('sync.setToken', { token: await readToken(), username });
        session.print(place, () => describeTokenPlace(place));
      }),
    );
  remote
    .command('auto')
    .description('turn automatic sync on or off for this machine')
    .addArgument(new Argument('<state>').choices(['on', 'off']))
    .option('--minutes <n>', 'between syncs while the app is open', Number)
    .addHelpText('after', example('coppice remote auto on --minutes 5'))
    .action(
      action(async (session, state: string, { minutes }: { minutes?: number }) => {
        const settings = await session.call('sync.configure', { automatic: state === 'on', minutes });
        session.print(settings, () => `Automatic sync is ${state}.`);
      }),
    );
  remote
    .command('other-commits')
    .description('list your unsent commits outside a memory that is a sub-folder')
    .addHelpText('after', example('coppice remote other-commits'))
    .action(
      action(async (session) => {
        const commits = await session.call('sync.otherCommits', {});
        const rows = commits.map(({ commit, subject, files }) => [
          colour.dim(commit.slice(0, 7)),
          oneLine(subject, 60),
          oneLine(files.join(', '), 200),
        ]);
        session.print(commits, () => (rows.length > 0 ? table(rows) : 'No unsent commit reaches outside the memory.'));
      }),
    );
  remote
    .command('log')
    .description('list past syncs that moved something or failed')
    .addHelpText('after', example('coppice remote log'))
    .action(
      action(async (session) => {
        const history = await session.call('sync.history', {});
        const rows = history.map((record) => [colour.dim(record.at), oneLine(summariseSync(record), 200)]);
        session.print(history, () => (rows.length > 0 ? table(rows) : 'No sync has moved anything yet.'));
      }),
    );
};
