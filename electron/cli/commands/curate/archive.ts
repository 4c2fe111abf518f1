import { example, type Register } from '../../command';
import { printDone } from '../../print-done';

export const archive: Register = (program, action) =>
  program
    .command('archive <id...>')
    .description('move entries to a record that no agent loads and search finds')
    .addHelpText('after', example('coppice archive 7be04a91 c2d81f30'))
    .action(
      action(async (session, ids: string[]) => printDone(session, await session.call('curate.archive', { ids }))),
    );
