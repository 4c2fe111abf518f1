import { Command, CommanderError } from 'commander';
import { CoppiceError, exitStatus, type Failure } from '#shared/errors';
import { createCore } from '#core/app/core';
import { describeFailure } from '#core/base/failure';
import { version } from '../../package.json';
import { processEnvironment } from '../process-environment';
import type { Action, Register, Session } from './command';
import { growHeapSlowly } from './heap';
import { printJson } from './print-json';
import { colour, oneLine, plain } from './terminal';

/** What agents and people run all day is loaded without the other commands. */
const FREQUENT = new Map<string, () => Promise<Register>>([
  ['status', async () => (await import('./commands/memory/status')).status],
  ['search', async () => (await import('./commands/decisions/search')).search],
  ['propose', async () => (await import('./commands/review/propose')).propose],
  ['queue', async () => (await import('./commands/review/queue')).queue],
  ['approve', async () => (await import('./commands/review/approve')).approve],
  ['sync', async () => (await import('./commands/sync/sync')).syncCommand],
]);

/** Work of more steps than this is long, as a first index is and a sync is not. */
const LONG_WORK = 1000;

function fail({ code, message, hint }: Failure, json: boolean): void {
  if (json) console.log(JSON.stringify({ error: { code, message, hint: hint ?? null } }));
  else console.error(`${colour.red('Error:')} ${plain(message)}${hint ? `\n${colour.dim(plain(hint))}` : ''}`);
  process.exitCode = exitStatus[code];
}

function actionFor(program: Command): Action {
  return (run) =>
    async (...parameters) => {
      const { repo, json = false, yes } = program.opts<{ repo?: string; json?: boolean; yes?: boolean }>();
      const environment = processEnvironment();
      const interactive = process.stdout.isTTY === true && process.stdin.isTTY === true;
      const core = createCore({ environment, host: 'cli', via: interactive ? 'terminal' : 'script', folder: repo });
      let showsProgress = false;
      const clearProgress = () => {
        if (showsProgress) process.stderr.write('\r\u001b[K');
        showsProgress = false;
      };
      core.subscribe(({ name, data }) => {
        if (name === 'progress' && (data.total ?? 0) > LONG_WORK) void growHeapSlowly();
        if (name !== 'progress' || json || !process.stderr.isTTY) return;
        clearProgress();
        showsProgress = true;
        process.stderr.write(oneLine(`${data.label}${data.total ? ` ${data.done ?? 0}/${data.total}` : '…'}`, 70));
      });
      const session: Session = {
        call: (name, input) => core.call(name, input).finally(clearProgress),
        environment,
        repo,
        json,
        interactive,
        print: (value, lines) => (json ? printJson(value) : console.log([lines()].flat().join('\n'))),
        requirePerson(action) {
          if (interactive || yes) return;
          const message = `${action} is the person's decision, and there is no terminal to ask on.`;
          throw new CoppiceError('needs-confirmation', message, 'If you are that person, add --yes.');
        },
      };
      try {
        await run(session, ...parameters);
      } catch (error) {
        fail(describeFailure(environment, error), json);
      } finally {
        await core.close();
      }
    };
}

/** The first word that is not one of the program's own options. */
function commandIn(argv: readonly string[]): string | undefined {
  return argv.find(
    (word, index) => index > 1 && !/^(--repo(=.*)?|--json|-y|--yes)$/.test(word) && argv[index - 1] !== '--repo',
  );
}

export async function runProgram(argv: readonly string[]): Promise<void> {
  const program = new Command('coppice')
    .description('Curate the memory that your AI agents share. On a new machine, start with `coppice setup`.')
    .version(version)
    .option('--repo <dir>', 'the memory (default: $COPPICE_REPO, the one chosen at set-up, or ~/.agents)')
    .option('--json', 'print one JSON value')
    .option('-y, --yes', 'confirm, where there is no terminal')
    .configureHelp({ showGlobalOptions: true })
    .configureOutput({ outputError: () => {} })
    .exitOverride();
  const name = commandIn(argv);
  const only = await FREQUENT.get(name ?? '')?.();
  const register = only ?? (await import('./commands/groups')).allCommands;
  register(program, actionFor(program));
  program.commandsGroup('Help:').helpCommand(true);
  try {
    // A bare `coppice` opens the app. Commander's default command would do so for a mistyped one too.
    // Without `from`, commander takes Electron running as Node for a packaged app and drops an argument.
    await program.parseAsync(name === undefined ? [...argv, 'open'] : argv, { from: 'node' });
  } catch (error) {
    if (!(error instanceof CommanderError)) throw error;
    if (error.exitCode === 0) return;
    const message = error.code === 'commander.help' ? 'Name a command.' : error.message.replace(/^error: /, '');
    fail({ code: 'usage', message, hint: 'See coppice --help.' }, argv.includes('--json'));
  }
}
