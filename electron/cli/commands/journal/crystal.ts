import { example, type Register } from '../../command';
import { recordInput, type RecordOptions, withRecordOptions } from './record-options';
import { describeRecord } from './record-report';

export const crystalCommand: Register = (program, action) => {
  const command = program
    .command('crystal')
    .description('roll up the checkpoints since the last crystal')
    .option('--body <text>', "where the work ended (default: the last checkpoint's body)");
  withRecordOptions(command)
    .addHelpText('after', example('coppice crystal --body "The queue runs on Postgres" --next-action "Remove Redis"'))
    .action(
      action(async ({ call, print }, options: RecordOptions & { body?: string }) => {
        const recorded = await call('journal.crystal', { ...recordInput(options), body: options.body });
        print(recorded, () => describeRecord(recorded));
      }),
    );
};
