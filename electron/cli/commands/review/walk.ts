import { CoppiceError } from '#shared/errors';
import { example, type Register } from '../../command';

const KEYS = `
Keys:
  a accept   r reject   w reject and say why   e edit in $VISUAL or $EDITOR, then accept
  u accept and supersede the entry that it contradicts
  A accept the rest of the item   R reject the rest   v view the source
  b back a change   s skip the item   z undo the last verdict   q quit`;

export const walk: Register = (program, action) => {
  program
    .command('review')
    .description('walk the queue in a terminal, one key a change')
    .addHelpText('after', KEYS + '\n' + example('coppice review'))
    .action(
      action(async (session) => {
        if (!session.interactive || session.json) {
          throw new CoppiceError(
            'needs-confirmation',
            'coppice review asks for each verdict, so it needs a terminal and cannot print JSON.',
            'In a script, use coppice queue, then coppice approve ID --yes or coppice reject ID.',
          );
        }
        const [{ walkQueue }, { openConsole }] = await Promise.all([import('./walk-queue'), import('./walk-console')]);
        const terminal = openConsole(session.environment);
        try {
          await walkQueue(session.call, terminal);
        } finally {
          terminal.close();
        }
      }),
    );
};
