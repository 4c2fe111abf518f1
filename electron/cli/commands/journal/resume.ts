import { example, type Register } from '../../command';
import { plain } from '../../terminal';

export const resumeCommand: Register = (program, action) => {
  program
    .command('resume')
    .description('print what the next session should read first')
    .option('--project <name>', 'the project (default: the one in this folder)')
    .addHelpText('after', example('coppice resume --project billing-api'))
    .action(
      action(async ({ call, print }, { project }: { project?: string }) => {
        const resume = await call('journal.resume', { project });
        print(resume, () => plain(resume.text));
      }),
    );
};
