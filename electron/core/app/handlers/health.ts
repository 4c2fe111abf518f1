import { CoppiceError } from '#shared/errors';
import type { healthMethods } from '#shared/contract/health';
import { defaultLimits } from '#shared/health/budget/budget';
import type { Handlers } from '#core/base/context';
import { readSnapshot } from '#core/storage/memory/snapshot';
import { writeConfig } from '#core/storage/memory/write';
import { budgetOf, budgetsOf, requireFile } from '#core/model/compare/budgets';
import { checksOf } from '#core/model/compare/checks';
import { planConsolidation } from '#core/actions/consolidate/consolidate';
import { dailyRuns, startDaily, stopDaily } from '#core/actions/consolidate/daily';
import { queueConsolidation } from '#core/actions/consolidate/queue-consolidation';

export const handlers: Handlers<typeof healthMethods> = {
  'health.checks': async (context) => checksOf((await readSnapshot(context)).config),

  'health.setChecks': (context, checks) =>
    writeConfig(context, 'Change what is checked', (config) => ({
      ...config,
      checks: { ...(config.checks as object), ...checks },
    })),

  'health.budgets': async (context) => budgetsOf(await readSnapshot(context)),

  async 'health.budget'(context, { file }) {
    const snapshot = await readSnapshot(context);
    const report = budgetOf(snapshot, requireFile(snapshot, file));
    return { ...report, daily: dailyRuns(context).some((run) => run.file === report.file) };
  },

  async 'health.setBudget'(context, { file, budget }) {
    const { path, dialect } = requireFile(await readSnapshot(context), file);
    const summary =
      typeof budget === 'object'
        ? `Limit ${path} to ${budget.limit} ${budget.unit}`
        : `${budget === 'none' ? 'Remove' : 'Reset'} the budget of ${path}`;
    const isUnset = budget === 'default' || (budget === 'none' && defaultLimits(path, dialect).length === 0);
    return writeConfig(context, summary, (config) => {
      const { [path]: _, ...others } = config.budgets;
      return {
        ...config,
        budgets: isUnset ? others : { ...config.budgets, [path]: typeof budget === 'object' ? budget : null },
      };
    });
  },

  'health.previewConsolidation': async (context, { file }) =>
    (await planConsolidation(context, await readSnapshot(context), { file, run: 'reviewed' })).report,

  async 'health.consolidate'(context, { file, plan }) {
    const snapshot = await readSnapshot(context);
    const planned = await planConsolidation(context, snapshot, { file, run: 'reviewed' });
    if (plan !== undefined && plan !== planned.report.plan) {
      throw new CoppiceError(
        'changed',
        'The memory has changed since this plan was shown, so nothing was queued.',
        'Look at the new plan.',
      );
    }
    return { id: await queueConsolidation(context, snapshot, planned), ...planned.report };
  },

  async 'health.daily'(context) {
    const { ledger } = await readSnapshot(context);
    return dailyRuns(context).map((run) =>
      run.event && ledger.isUndone(run.event) ? { ...run, event: undefined, outcome: 'undone.' } : run,
    );
  },

  async 'health.setDaily'(context, { file, daily }) {
    // A file that has gone can still be taken off the list.
    const path = dailyRuns(context).some((run) => run.file === file)
      ? file
      : requireFile(await readSnapshot(context), file).path;
    await (daily ? startDaily : stopDaily)(context, path);
    return null;
  },
};
