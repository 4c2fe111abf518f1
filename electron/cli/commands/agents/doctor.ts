import { example, type Register } from '../../command';
import { plain } from '../../terminal';
import { checkLines, parseAgent } from './display';

export const doctor: Register = (program, action) => {
  program
    .command('doctor')
    .description('check each agent’s brief, hooks, skills and MCP server')
    .option('--fix', 'repair what can be repaired, after saving any text that diverged')
    .option('--show <agent>', 'print the exact text that an agent loads', parseAgent)
    .addHelpText('after', example('coppice doctor --fix', 'coppice doctor --show codex'))
    .action(
      action(async ({ call, print }, { fix, show }: { fix?: boolean; show?: string }) => {
        if (show) {
          const report = (await call('agents.list', {})).find(({ agent }) => agent === show)!;
          return print(report, () => (report.linked ? plain(report.brief) : `${report.title} is not set up.`));
        }
        const checks = await call(fix ? 'agents.repair' : 'agents.doctor', {});
        const canRepair = checks.some(({ remedy }) => remedy === 'repair');
        print(checks, () => [
          ...checkLines(checks),
          ...(canRepair && !fix ? ['', 'Run `coppice doctor --fix` to repair.'] : []),
        ]);
        if (checks.some(({ ok }) => !ok)) process.exitCode = 1;
      }),
    );
};
