import { example, type Register } from '../../command';
import { printDone } from '../../print-done';

export const reject: Register = (program, action) =>
  program
    .command('reject <id...>')
    .description('reject items in the queue')
    .option('--why <text>', 'the reason, which agents are told if they propose it again')
    .addHelpText('after', example('coppice reject 3f9a1c2e --why "Only true of that one project"'))
    .action(
      action(async (session, ids: string[], { why }: { why?: string }) =>
        printDone(session, await session.call('review.reject', { ids, why })),
      ),
    );
