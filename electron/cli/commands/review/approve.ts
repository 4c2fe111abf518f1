import { CoppiceError } from '#shared/errors';
import { example, type Register } from '../../command';
import { printDone } from '../../print-done';

export const approve: Register = (program, action) =>
  program
    .command('approve <id...>')
    .description('accept items in the queue')
    .option('--only <n,n>', 'accept these changes of one item, and reject the rest')
    .addHelpText('after', example('coppice approve 3f9a1c2e', 'coppice approve 3f9a1c2e --only 1,3'))
    .action(
      action(async (session, ids: string[], { only }: { only?: string }) => {
        session.requirePerson('Approving');
        if (only === undefined) return printDone(session, await session.call('review.approve', { ids }));
        if (ids.length > 1 || !/^\s*[1-9]\d*(\s*,\s*[1-9]\d*)*\s*$/.test(only))
          throw new CoppiceError('usage', '--only takes the numbers of changes in one item, such as 1,3.');
        const verdicts = only.split(',').map((n) => ({ n: Number(n), accept: true }));
        printDone(session, await session.call('review.decide', { id: ids[0]!, verdicts }));
      }),
    );
