import { example, type Register } from '../../command';
import { printDone } from '../../print-done';

export const keep: Register = (program, action) =>
  program
    .command('keep <id...>')
    .description("dismiss entries' flags until their text changes")
    .addHelpText('after', example('coppice keep 7be04a91'))
    .action(action(async (session, ids: string[]) => printDone(session, await session.call('curate.keep', { ids }))));
