import { Argument } from 'commander';
import { example, type Register } from '../../command';
import { printDone } from '../../print-done';
import { plain } from '../../terminal';

export const policy: Register = (program, action) =>
  program
    .command('policy')
    .description('list or set the folders whose changes are accepted and listed')
    .argument('[folder]')
    .addArgument(new Argument('[policy]').choices(['accept', 'review']).default('accept'))
    .addHelpText('after', example('coppice policy projects accept'))
    .action(
      action(async (session, folder: string | undefined, chosen: 'accept' | 'review') => {
        if (folder === undefined) {
          const folders = await session.call('review.policies', {});
          return session.print(folders, () => (folders.length ? folders.map(plain) : 'Every folder is reviewed.'));
        }
        session.requirePerson('Setting a policy');
        printDone(session, await session.call('review.setPolicy', { folder, policy: chosen }));
      }),
    );
