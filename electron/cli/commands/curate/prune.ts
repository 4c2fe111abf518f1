import { example, type Register } from '../../command';
import { printDone } from '../../print-done';

export const prune: Register = (program, action) =>
  program
    .command('prune <id...>')
    .description('move entries to the compost')
    .option('--why <text>', 'the reason')
    .option('--tidy', 'also remove the headings and table heads that are left empty')
    .addHelpText('after', example('coppice prune 7be04a91 --why "We left that host"'))
    .action(
      action(async (session, ids: string[], options: { why?: string; tidy?: boolean }) =>
        printDone(session, await session.call('curate.prune', { ids, ...options })),
      ),
    );
