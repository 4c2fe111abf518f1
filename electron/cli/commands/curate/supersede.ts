import { example, type Register } from '../../command';
import { printDone } from '../../print-done';

export const supersede: Register = (program, action) =>
  program
    .command('supersede <id>')
    .description('retire an entry in favour of another')
    .option('--with <text>', 'new text to take its place')
    .option('--by <id>', 'an existing entry that replaces it')
    .option('--why <text>', 'the reason')
    .addHelpText('after', example('coppice supersede 7be04a91 --with "Use pnpm." --why "We moved in March"'))
    .action(
      action(async (session, id: string, options: { with?: string; by?: string; why?: string }) =>
        printDone(session, await session.call('curate.supersede', { ids: [id], ...options })),
      ),
    );
