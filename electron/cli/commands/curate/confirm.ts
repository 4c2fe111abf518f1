import { example, type Register } from '../../command';
import { printDone } from '../../print-done';

export const confirm: Register = (program, action) =>
  program
    .command('confirm <id...>')
    .description('say that entries are still true')
    .addHelpText('after', example('coppice confirm 7be04a91'))
    .action(
      action(async (session, ids: string[]) => printDone(session, await session.call('curate.confirm', { ids }))),
    );
