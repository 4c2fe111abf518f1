import { example, type Register } from '../../command';
import { printDone } from '../../print-done';

export const repair: Register = (program, action) =>
  program
    .command('repair <id>')
    .description("mend the dead references of an entry in a project's own file; nothing is staged or committed")
    .option('--reference <text>', 'only this one, as it is written')
    .addHelpText('after', example('coppice entries --project shop --flagged', 'coppice repair p7be04a91c'))
    .action(
      action(async (session, id: string, { reference }: { reference?: string }) =>
        printDone(session, await session.call('projectFiles.repair', { id, reference })),
      ),
    );
