import { Argument } from 'commander';
import type { AgentName } from '#shared/contract/agent-names';
import type { OwnMemoryMode } from '#shared/contract/agents';
import { example, type Register } from '../../command';
import { parseAgent } from './display';

const outcomes: Record<OwnMemoryMode, string> = {
  propose: 'New entries are proposed for the shared files.',
  mirror: 'Its files are mirrored under clients/ once approved, and approved changes are written back.',
  ignore: 'Its files are left alone.',
};

export const ownMemory: Register = (program, action) => {
  program
    .command('own-memory')
    .description('choose what becomes of the memory files that a client keeps for itself')
    .argument('<agent>', 'claude, gemini or hermes', parseAgent)
    .addArgument(new Argument('<mode>').choices(Object.keys(outcomes)))
    .addHelpText('after', example('coppice own-memory hermes mirror'))
    .action(
      action(async ({ call, print }, agent: AgentName, mode: OwnMemoryMode) => {
        await call('agents.setOwnMemory', { agent, mode });
        print({ agent, mode }, () => outcomes[mode]);
      }),
    );
};
