import { InvalidArgumentError } from 'commander';
import { example, type Register } from '../../command';

function parsePort(text: string): number {
  if (!/^\d{1,5}$/.test(text) || Number(text) > 65_535)
    throw new InvalidArgumentError('Give a number from 0 to 65535.');
  return Number(text);
}

export const serve: Register = (program, action) => {
  program
    .command('serve')
    .description('serve the app on loopback, and print the address to open')
    .option('--port <number>', 'the port (default: 7426, or any that is free)', parsePort)
    .addHelpText('after', example('coppice serve --port 7426'))
    .action(
      action(async (session, { port }: { port?: number }) => {
        const { serveUntilStopped } = await import('./serving');
        await serveUntilStopped(session, port);
      }),
    );
};
