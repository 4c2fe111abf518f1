import type { AgentName } from '#shared/contract/agent-names';
import { example, type Register } from '../../command';
import { changeLines, parseAgents } from './display';

export const unlink: Register = (program, action) => {
  program
    .command('unlink')
    .description('undo the set-up: put the clients’ files back, and keep the memory')
    .option('--agents <a,b>', 'only these agents', parseAgents)
    .option('--dry-run', 'show every change, and make none')
    .addHelpText('after', example('coppice unlink --agents gemini'))
    .action(
      action(async ({ call, print }, { agents, dryRun }: { agents?: AgentName[]; dryRun?: boolean }) => {
        const changes = await call(dryRun ? 'agents.planUnlink' : 'agents.unlink', { agents });
        print({ changes }, () =>
          changes.length > 0 ? changeLines(changes, dryRun ? 'lines' : 'summary') : 'Nothing is linked.',
        );
      }),
    );
};
