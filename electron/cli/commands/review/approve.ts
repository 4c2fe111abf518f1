import { SCOPE_FORMS } from '#shared/contract/scope';
import { CoppiceError } from '#shared/errors';
import { example, type Register, type Session } from '../../command';
import { printDone } from '../../print-done';
import { withScope } from '../curate/scopes';

interface Options {
  readonly only?: string;
  readonly to?: string;
}

async function approveItems(session: Session, ids: string[], { only, to }: Options): Promise<void> {
  if (only === undefined) return printDone(session, await session.call('review.approve', { ids, to }));
  if (ids.length > 1 || !/^\s*[1-9]\d*(\s*,\s*[1-9]\d*)*\s*$/.test(only))
    throw new CoppiceError('usage', '--only takes the numbers of changes in one item, such as 1,3.');
  const verdicts = only.split(',').map((n) => ({ n: Number(n), accept: true, to }));
  printDone(session, await session.call('review.decide', { id: ids[0]!, verdicts }));
}

export const approve: Register = (program, action) =>
  program
    .command('approve <id...>')
    .description('accept items in the queue')
    .option('--only <n,n>', 'accept these changes of one item, and reject the rest')
    .option('--to <scope>', `put a proposal's entries there: ${SCOPE_FORMS}`)
    .addHelpText('after', example('coppice approve 3f9a1c2e', 'coppice approve 3f9a1c2e --only 1,3 --to agent:codex'))
    .action(
      action(async (session, ids: string[], options: Options) => {
        session.requirePerson('Approving');
        const run = () => approveItems(session, ids, options);
        await (options.to === undefined ? run() : withScope(session, options.to, run));
      }),
    );
