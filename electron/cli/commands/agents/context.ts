import { type AgentName, agentTitles } from '#shared/contract/agent-names';
import type { AgentContext } from '#shared/contract/context';
import { example, type Register } from '../../command';
import { colour, plain } from '../../terminal';
import { parseAgent } from './display';

function contextLines({ agent, folder, linked, tokens, sources, unread }: AgentContext): string[] {
  const row = (count: number | '', text: string) => `${String(count).padStart(7)}  ${text}`;
  return [
    `${agentTitles[agent]} in ${plain(folder)} loads about ${tokens} tokens${sources.length > 0 ? ':' : '.'}`,
    ...sources.flatMap(({ label, kind, tokens: own, cut, note, parts = [] }) => [
      row(own, `${plain(label)}  ${colour.dim(kind)}${cut ? colour.yellow('  cut') : ''}`),
      ...(note ? [row('', colour.dim(`  ${note}`))] : []),
      ...parts.map((part) => row('', colour.dim(`  ${plain(part.file)} (${part.tokens})`))),
    ]),
    ...(unread.length > 0 ? [`It does not read ${unread.map(({ label }) => plain(label)).join(', ')}.`] : []),
    ...(linked ? [] : [`It gets nothing from Coppice. To connect it: coppice setup --agents ${agent}`]),
  ];
}

export const context: Register = (program, action) =>
  program
    .command('context')
    .description('list all that an agent loads when it is started in a folder')
    .requiredOption('--agent <name>', 'such as codex or claude', parseAgent)
    .option('--in <dir>', 'the folder (default: this one)')
    .addHelpText('after', example('coppice context --agent claude --in ~/code/shop'))
    .action(
      action(async ({ call, print }, options: { agent: AgentName; in?: string }) => {
        const loaded = await call('context.list', { agent: options.agent, folder: options.in });
        print(loaded, () => contextLines(loaded));
      }),
    );
