import { example, type Register } from '../../command';
import { printDone } from '../../print-done';

export const undo: Register = (program, action) =>
  program
    .command('undo')
    .description('undo your last verdict or curation on this machine')
    .addHelpText('after', example('coppice undo'))
    .action(action(async (session) => printDone(session, await session.call('memory.undo', {}))));
