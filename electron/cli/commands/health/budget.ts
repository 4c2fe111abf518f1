import { Option } from 'commander';
import { CoppiceError } from '#shared/errors';
import { budgetUnits } from '#shared/contract/budget-units';
import type { BudgetUnit, BudgetUse } from '#shared/contract/health';
import { example, type Register, type Session } from '../../command';
import { colour, oneLine, table } from '../../terminal';

interface Options {
  readonly set?: string;
  readonly unit: BudgetUnit;
  readonly daily?: 'on' | 'off';
}

function rows(uses: readonly BudgetUse[]): string[] {
  return table(
    uses.map(({ file, used, limit, unit }) => [
      oneLine(file),
      `${Math.round((used / limit) * 100)}%`,
      `${used} of ${limit} ${unit}`,
    ]),
  );
}

async function change({ call, requirePerson }: Session, file: string, { set, unit, daily }: Options): Promise<void> {
  if (set !== undefined && !/^(?:[1-9]\d*|default|none)$/.test(set)) {
    throw new CoppiceError(
      'usage',
      `"${oneLine(set)}" is not a limit.`,
      'Give a whole number above zero, "default" or "none".',
    );
  }
  if (daily === 'on') requirePerson('Letting a file consolidate itself');
  if (set)
    await call('health.setBudget', {
      file,
      budget: set === 'default' || set === 'none' ? set : { limit: Number(set), unit },
    });
  if (daily) await call('health.setDaily', { file, daily: daily === 'on' });
}

export const budget: Register = (program, action) => {
  program
    .command('budget')
    .description('show or set the size limits of files')
    .argument('[file]', 'one file, with the entries that fall past its limit')
    .option('--set <limit>', 'a number, "default" for the client\'s own limit, or "none"')
    .addOption(new Option('--unit <unit>', 'what the limit counts').choices(budgetUnits).default('characters'))
    .addOption(
      new Option('--daily <switch>', 'let the file consolidate itself once a day on this machine').choices([
        'on',
        'off',
      ]),
    )
    .addHelpText('after', example('coppice budget', 'coppice budget AGENTS.md --set 2000 --unit tokens'))
    .action(
      action(async (session, file: string | undefined, options: Options) => {
        if (!file) {
          if (options.set || options.daily) throw new CoppiceError('usage', 'Name the file to change.');
          const uses = await session.call('health.budgets', {});
          return session.print(uses, () => (uses.length > 0 ? rows(uses) : 'No file has a budget.'));
        }
        await change(session, file, options);
        const report = await session.call('health.budget', { file });
        session.print(report, () => [
          ...(report.uses.length > 0
            ? rows(report.uses)
            : [`${oneLine(report.file)} has no budget. It has about ${report.size.tokens} tokens.`]),
          ...(report.daily ? ['It consolidates itself once a day on this machine.'] : []),
          ...(report.pastCut.length > 0 ? ['', colour.red('Past the limit:')] : []),
          ...table(report.pastCut.map(({ line, text }) => [`  ${line}`, oneLine(text)])),
        ]);
      }),
    );
};
