import type { Start } from '../../../mcp/work-folder';
import { example, type Register } from '../../command';

export const mcp: Register = (program, action) => {
  program
    .command('mcp')
    .description('serve the memory to an agent over MCP, on standard input and output')
    .option('--agent <name>', 'the name on what it writes (default: the client’s own)')
    .option('--in <folder>', 'the project’s folder (default: the working folder, else the client’s first root)')
    .addHelpText('after', example('claude mcp add coppice -- coppice mcp'))
    .action(
      action(async ({ environment, repo }, start: Start) => {
        await (await import('../../../mcp/serve')).serveMcp(environment, { ...start, repo });
      }),
    );
};
