import { example, type Register } from '../../command';
import { printDone } from '../../print-done';

export const prune: Register = (program, action) =>
  program
    .command('prune <id...>')
    .description('move entries to the compost')
    .option('--why <text>', 'the reason')
    .addHelpText('after', example('coppice prune 7be04a91 --why "We left that host"'))
    .action(
      action(async (session, ids: string[], { why }: { why?: string }) =>
        printDone(session, await session.call('curate.prune', { ids, why })),
      ),
    );
