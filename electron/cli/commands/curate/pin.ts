import { example, type Register } from '../../command';
import { printDone } from '../../print-done';

export const pin: Register = (program, action) =>
  program
    .command('pin <id...>')
    .description('keep entries in place through consolidation')
    .addHelpText('after', example('coppice pin 7be04a91'))
    .action(action(async (session, ids: string[]) => printDone(session, await session.call('curate.pin', { ids }))));
