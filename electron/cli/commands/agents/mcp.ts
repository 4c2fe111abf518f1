import { example, type Register } from '../../command';

export const mcp: Register = (program, action) => {
  program
    .command('mcp')
    .description('serve the memory to an agent over MCP, on standard input and output')
    .option('--agent <name>', 'the name on what it writes (default: the client’s own)')
    .addHelpText('after', example('claude mcp add coppice -- coppice mcp'))
    .action(
      action(async ({ environment, repo }, { agent }: { agent?: string }) => {
        await (await import('../../../mcp/serve')).serveMcp(environment, { repo, agent });
      }),
    );
};
