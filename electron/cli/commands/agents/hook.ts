import { example, type Register } from '../../command';

/** Clients reach hooks before this program loads. This serves the help, and a call with options before the command. */
export const hook: Register = (program, action) => {
  program
    .command('hook <agent> <event>')
    .description('called by agent clients at start, prompt, stop, compact and end; always exits with 0')
    .option('--profile <name>', 'the worker profile that calls')
    .addHelpText('after', example(`echo '{"session_id": "1"}' | coppice hook claude start`))
    .action(
      action(async ({ repo }, agent: string, event: string, { profile }: { profile?: string }) => {
        const { hookMain } = await import('../../../hooks/main');
        await hookMain([agent, event, ...(profile ? ['--profile', profile] : []), ...(repo ? ['--repo', repo] : [])]);
      }),
    );
};
