import { example, type Register } from '../../command';
import { colour, plain, table } from '../../terminal';

export const status: Register = (program, action) =>
  program
    .command('status')
    .description('show the state of the memory at a glance')
    .addHelpText('after', example('coppice status'))
    .action(
      action(async ({ call, print }) => {
        const state = await call('memory.status', {});
        const budgets = state.budgets.map(({ file, used, limit, unit }) => {
          const share = `${Math.round((100 * used) / limit)}%`;
          return [`  ${plain(file)}`, used > limit * 0.8 ? colour.yellow(share) : share, `${used} of ${limit} ${unit}`];
        });
        const notes = [
          ...(state.readOnly ? [`${state.readOnly.message} ${state.readOnly.hint ?? ''}`] : []),
          ...(state.syncFailure
            ? [`The last sync stopped. ${state.syncFailure.message} ${state.syncFailure.hint ?? ''}`]
            : []),
          ...state.problems.map(({ message }) => message),
        ];
        print(state, () => [
          ...table([
            ['Entries', `${state.entries}`],
            ['To review', `${state.queue}`],
            ['Need a look', `${state.flagged}`],
            ['Commits', `${state.ahead} to send, ${state.behind} to receive`],
          ]),
          ...(budgets.length ? ['', 'Budgets', ...table(budgets)] : []),
          ...notes.flatMap((note) => ['', colour.yellow(plain(note))]),
        ]);
      }),
    );
