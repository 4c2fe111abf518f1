import { CoppiceError } from '#shared/errors';
import { example, type Register, type Session } from '../../command';
import { plain } from '../../terminal';

interface RunOptions {
  readonly title?: string;
  readonly project?: string;
  readonly agent?: string;
  readonly profile?: string;
  readonly capture?: boolean;
}

/** Once the program has started, trouble with the log must not change what the caller sees of it. */
function warn(error: Error): void {
  console.error(`coppice: the run's log is incomplete. ${plain(error.message)}`);
}

async function run({ call, environment, interactive, json, print }: Session, typed: string[], options: RunOptions) {
  const { title, project, capture } = options;
  const profile =
    options.profile === undefined
      ? null
      : (await import('#core/app/quick')).profileLaunch(environment, options.profile);
  const command = typed.length === 0 && profile ? [profile.command] : typed;
  if (!command[0]) throw new CoppiceError('usage', 'Name a command to run.', 'For example: coppice run -- npm test');
  const { supervise } = await import('./supervise');

  const agent = options.agent ?? options.profile;
  const { id } = await call('journal.startRun', { command, title, project, agent, pid: process.pid });
  const { exitCode, signal, interrupted, error } = await supervise({
    command,
    variables: { ...environment.variables, ...profile?.variables },
    stdout: json ? process.stderr : interactive && !capture ? null : process.stdout,
    keep: (output) => call('journal.keepOutput', { id, ...output }).catch(warn),
  });
  const status = interrupted ? 'interrupted' : exitCode === 0 ? 'completed' : 'failed';
  await call('journal.endRun', { id, status, exitCode, signal }).catch(warn);

  if (error)
    console.error(
      `coppice: ${plain(command[0])}: ${error.code === 'ENOENT' ? 'command not found' : `cannot be run (${error.code})`}`,
    );
  if (json) print({ id, status, exitCode, signal }, () => []);
  process.exitCode = exitCode;
  // A shell stops a loop only for a child that died of the signal itself. Node takes SIGUSR1 for its debugger.
  if (signal && signal !== 'SIGUSR1') process.once('beforeExit', () => process.kill(process.pid, signal));
}

export const runCommand: Register = (program, action) => {
  program
    .command('run')
    .description('run a command and log it; it is not launched unless its start is on record')
    .usage('[options] -- <command...>')
    .argument('[command...]')
    .option('--title <text>', 'what the run is for (default: the command)')
    .option('--project <name>', 'the project (default: the one in this folder)')
    .option('--agent <name>', 'the agent that it runs')
    .option('--profile <name>', "run in a worker's own client home; the command defaults to its client")
    .option('--capture', 'keep the end of the output on a terminal too; the program then writes to a pipe')
    .addHelpText(
      'after',
      example('coppice run --title "Nightly import" -- npm run import', 'coppice run --profile reviewer'),
    )
    .action(action(run));
};
