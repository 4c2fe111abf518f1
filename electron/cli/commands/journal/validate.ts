import { example, type Register } from '../../command';
import { colour, plain } from '../../terminal';

export const validateCommand: Register = (program, action) => {
  program
    .command('validate')
    .description('check every checkpoint and crystal against their format; exits 1 on an error')
    .addHelpText('after', example('coppice validate'))
    .action(
      action(async ({ call, print }) => {
        const report = await call('journal.validate', {});
        const invalid = report.findings.filter(({ errors }) => errors.length > 0).length;
        print(report, () => [
          ...report.findings.flatMap(({ source, errors, warnings }) => [
            plain(source),
            ...errors.map((error) => `  ${colour.red('error')}    ${plain(error)}`),
            ...warnings.map(({ message }) => `  ${colour.yellow('warning')}  ${plain(message)}`),
          ]),
          `${report.checked} checked, ${invalid} invalid.`,
        ]);
        if (invalid > 0) process.exitCode = 1;
      }),
    );
};
