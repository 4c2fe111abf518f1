import type { Input } from '#shared/contract/methods';
import { collect, example, type Register } from '../../command';
import { colour, plain } from '../../terminal';

export const decide: Register = (program, action) => {
  program
    .command('decide')
    .description('record a decision; an agent’s waits for review')
    .argument('<title>', 'what was decided')
    .requiredOption('--why <text>', 'the reason')
    .option('--rejected <option: reason>', 'an option that was turned down (repeatable)', collect)
    .option('--supersedes <id>', 'a decision that this one replaces (repeatable)', collect)
    .option('--amends <id>', 'a decision that this one replaces in part (repeatable)', collect)
    .option('--context <text>', 'the problem that it answers')
    .option('--consequences <text>', 'what follows from it')
    .option('--evidence <text>', 'a file, link or measurement (repeatable)', collect)
    .option('--review-by <day>', 'when to look at it again, as YYYY-MM-DD')
    .option('--checkpoint <path>', 'the checkpoint that it came from')
    .option('--project <name>', 'default: the project of the current folder')
    .option('--agent <name>', 'the agent that decided; makes it a proposal')
    .addHelpText(
      'after',
      example(
        'coppice decide "Queue jobs in Postgres" --why "One store to back up" --rejected "Redis: lost jobs on restart"',
      ),
    )
    .action(
      action(async ({ call, print }, title: string, options: Omit<Input<'decisions.record'>, 'title'>) => {
        const recorded = await call('decisions.record', { ...options, title });
        print(recorded, () => [plain(recorded.summary), colour.dim(`${recorded.id}  ${plain(recorded.path)}`)]);
      }),
    );
};
