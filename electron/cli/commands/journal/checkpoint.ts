import { example, type Register } from '../../command';
import { recordInput, type RecordOptions, withRecordOptions } from './record-options';
import { describeRecord } from './record-report';

export const checkpointCommand: Register = (program, action) => {
  const command = program
    .command('checkpoint')
    .description('save where the work stands, and why')
    .requiredOption('--body <text>', 'what the work is about just now');
  withRecordOptions(command)
    .addHelpText(
      'after',
      example('coppice checkpoint --body "Moving the queue" --dead-end "LISTEN drops jobs on reconnect"'),
    )
    .action(
      action(async ({ call, print }, options: RecordOptions & { body: string }) => {
        const recorded = await call('journal.checkpoint', { ...recordInput(options), body: options.body });
        print(recorded, () => describeRecord(recorded));
      }),
    );
};
