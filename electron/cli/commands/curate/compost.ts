import { example, type Register } from '../../command';
import { colour, oneLine, table } from '../../terminal';

export const compost: Register = (program, action) =>
  program
    .command('compost')
    .description('list pruned and superseded entries')
    .addHelpText('after', example('coppice compost'))
    .action(
      action(async ({ call, print }) => {
        const retired = await call('curate.compost', {});
        const rows = retired.map(({ id, file, how, text, why }) => [
          colour.dim(id.slice(0, 8)),
          oneLine(file, 40),
          how,
          oneLine(text, 70) + (why ? colour.dim(` (${oneLine(why, 50)})`) : ''),
        ]);
        print(retired, () => (rows.length ? table(rows) : 'The compost is empty.'));
      }),
    );
