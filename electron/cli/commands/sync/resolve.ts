import { Option } from 'commander';
import { CoppiceError } from '#shared/errors';
import type { Take } from '#shared/contract/sync';
import { example, type Register } from '../../command';

export const resolveCommand: Register = (program, action) =>
  program
    .command('resolve')
    .description('settle a conflict')
    .argument('<id>', 'from coppice conflicts')
    .addOption(new Option('--take <side>', 'what to keep').choices(['mine', 'theirs', 'both']).conflicts('with'))
    .option('--with <text>', 'your own wording instead')
    .addHelpText(
      'after',
      example('coppice resolve 3fa1c07be2d4 --take theirs', 'coppice resolve 3fa1 --with "Use pnpm 9."'),
    )
    .action(
      action(async (session, id: string, options: { take?: Take; with?: string }) => {
        const take = options.with === undefined ? options.take : 'own';
        if (!take)
          throw new CoppiceError('usage', 'Say what to keep.', 'Add --take mine, theirs or both, or --with TEXT.');
        const result = await session.call('sync.resolve', { id, take, text: options.with });
        session.print(result, () =>
          result.remaining > 0
            ? `Settled. ${result.remaining} to go.`
            : 'Settled and merged. Run coppice sync to send it.',
        );
      }),
    );
