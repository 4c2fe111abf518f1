import type { AgentName } from '#shared/contract/agent-names';
import { example, type Register } from '../../command';
import { plain, table } from '../../terminal';
import { parseAgent } from './display';

export const profile: Register = (program, action) => {
  const group = program.command('profile').description('give a worker a client home of its own');
  group
    .command('new <name>')
    .description('make a profile, with its brief, skills, hooks and MCP server')
    .requiredOption('--agent <agent>', 'the client that runs in it', parseAgent)
    .option('--template <name>', 'the file profiles/NAME.md of the memory (default: all that the agent usually loads)')
    .addHelpText(
      'after',
      example(
        'coppice profile new reviewer --agent codex --template reviewer',
        'coppice run --profile reviewer -- codex',
      ),
    )
    .action(
      action(async ({ call, print }, name: string, options: { agent: AgentName; template?: string }) => {
        const made = await call('agents.createProfile', { name, ...options });
        print(made, () => [
          `Made ${plain(made.home)}.`,
          `Start it with: coppice run --profile ${name} -- ${made.agent}`,
        ]);
      }),
    );
  group
    .command('list')
    .description('list this machine’s profiles')
    .addHelpText('after', example('coppice profile list --json'))
    .action(
      action(async ({ call, print }) => {
        const { profiles } = await call('agents.profiles', {});
        print(profiles, () =>
          profiles.length > 0
            ? table(profiles.map((one) => [one.name, one.agent, one.template ?? '', plain(one.home)]))
            : 'There are no profiles.',
        );
      }),
    );
  group
    .command('remove <name>')
    .description('remove a profile; its home is kept among the backups')
    .addHelpText('after', example('coppice profile remove reviewer'))
    .action(
      action(async ({ call, print }, name: string) => {
        const removed = await call('agents.removeProfile', { name });
        print(removed, () => `Removed. Its home is now ${plain(removed.backup)}.`);
      }),
    );
};
