import { example, type Register } from '../../command';
import { printDone } from '../../print-done';

export const unpin: Register = (program, action) =>
  program
    .command('unpin <id...>')
    .description('take the pin off entries')
    .addHelpText('after', example('coppice unpin 7be04a91'))
    .action(action(async (session, ids: string[]) => printDone(session, await session.call('curate.unpin', { ids }))));
