import { Command, CommanderError } from 'commander';
import { CoppiceError, exitStatus, type Failure } from '#shared/errors';
import { createCore } from '#core/app/core';
import { describeFailure } from '#core/base/failure';
import { version } from '../../package.json';
import { processEnvironment } from '../process-environment';
import type { Action, Session } from './command';
import { appCommands } from './commands/app';
import { memoryCommands } from './commands/memory';
import { reviewCommands } from './commands/review';
import { curateCommands } from './commands/curate';
import { gardenCommands } from './commands/garden';
import { healthCommands } from './commands/health';
import { syncCommands } from './commands/sync';
import { journalCommands } from './commands/journal';
import { decisionsCommands } from './commands/decisions';
import { sessionsCommands } from './commands/sessions';
import { agentsCommands } from './commands/agents';
import { assistantCommands } from './commands/assistant';
import { colour, oneLine, plain } from './terminal';

const EVERY_DAY = 'Every day:';

/** The groups of `--help`, with the everyday ones first. */
const groups = {
  [EVERY_DAY]: [appCommands, memoryCommands],
  'Review what agents learned:': [reviewCommands],
  'Look and cull:': [gardenCommands, curateCommands, healthCommands],
  'Learn from sessions:': [sessionsCommands],
  'Ask your own agent:': [assistantCommands],
  'Search, decisions and the journal:': [decisionsCommands, journalCommands],
  'Sync:': [syncCommands],
  'Set up agents:': [agentsCommands],
};

/** These are listed with the everyday commands, apart from the rest of their folders. */
const ALSO_EVERY_DAY = new Set(['review', 'check', 'search', 'sync']);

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
      const interactive = process.stdin.isTTY === true && process.stdout.isTTY === true;
      const core = createCore({ environment, host: 'cli', via: interactive ? 'terminal' : 'script', folder: repo });
      let showsProgress = false;
      const clearProgress = () => {
        if (showsProgress) process.stderr.write('\r\u001b[K');
        showsProgress = false;
      };
      core.subscribe(({ name, data }) => {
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
        print: (value, lines) => console.log(json ? JSON.stringify(value) : [lines()].flat().join('\n')),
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

/** A bare `coppice` opens the app. Commander's default command would do so for a mistyped one too. */
function namesCommand(argv: readonly string[]): boolean {
  return argv.some(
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
  for (const [title, commands] of Object.entries(groups)) {
    program.commandsGroup(title);
    for (const register of commands.flat()) register(program, actionFor(program));
  }
  for (const command of program.commands) if (ALSO_EVERY_DAY.has(command.name())) command.helpGroup(EVERY_DAY);
  program.commandsGroup('Help:').helpCommand(true);
  try {
    // Without `from`, commander takes Electron running as Node for a packaged app and drops an argument.
    await program.parseAsync(namesCommand(argv) ? argv : [...argv, 'open'], { from: 'node' });
  } catch (error) {
    if (!(error instanceof CommanderError)) throw error;
    if (error.exitCode === 0) return;
    const message = error.code === 'commander.help' ? 'Name a command.' : error.message.replace(/^error: /, '');
    fail({ code: 'usage', message, hint: 'See coppice --help.' }, argv.includes('--json'));
  }
}
