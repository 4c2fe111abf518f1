import { example, type Register } from '../../command';
import { printDone } from '../../print-done';

export const restore: Register = (program, action) =>
  program
    .command('restore <id>')
    .description('put an entry from the compost back in its place')
    .addHelpText('after', example('coppice restore 7be04a91'))
    .action(action(async (session, id: string) => printDone(session, await session.call('curate.restore', { id }))));
