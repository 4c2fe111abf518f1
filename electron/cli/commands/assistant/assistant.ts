import { assistantAgents } from '#shared/contract/agent-names';
import type { AssistantState } from '#shared/contract/assistant';
import { CoppiceError } from '#shared/errors';
import { example, type Register } from '../../command';
import { plain } from '../../terminal';

function describe({ title, agent, seconds, found }: AssistantState): string[] {
  if (!title) {
    const here = found.length > 0 ? ` On this machine: ${found.join(', ')}.` : '';
    return [`There is no assistant.${here}`, 'To choose one: coppice assistant set AGENT'];
  }
  return [
    `The assistant is ${plain(title)}, with ${seconds} s for each prompt. It runs only when you ask.`,
    ...(agent && !found.includes(agent) ? [`There is no "${agent}" on the PATH.`] : []),
  ];
}

function parseAgent(typed: string) {
  const agent = assistantAgents.find((name) => name === typed.trim().toLowerCase());
  if (agent) return agent;
  const hint = `Choose one of ${assistantAgents.join(', ')}, or give --command PROGRAM.`;
  throw new CoppiceError('usage', `"${typed}" cannot be the assistant.`, hint);
}

export const assistantCommand: Register = (program, action) => {
  const assistant = program
    .command('assistant')
    .description('show the agent or program that answers --ask')
    .addHelpText('after', example('coppice assistant set claude', 'coppice check --ask'))
    .action(
      action(async ({ call, print }) => {
        const state = await call('assistant.state', {});
        print(state, () => describe(state));
      }),
    );
  assistant
    .command('set')
    .description('choose the assistant of this machine')
    .argument('[agent]', assistantAgents.join(', '))
    .option('--command <program>', 'a program that reads the prompt on standard input and prints the answer')
    .option('--timeout <seconds>', 'the time limit of one prompt (default: 600)', Number)
    .addHelpText('after', example('coppice assistant set codex', 'coppice assistant set --command "ollama run qwen3"'))
    .action(
      action(async (session, typed: string | undefined, options: { command?: string; timeout?: number }) => {
        const agent = typed === undefined ? undefined : parseAgent(typed);
        session.requirePerson('Choosing an assistant');
        const state = await session.call('assistant.set', {
          agent,
          command: options.command,
          seconds: options.timeout,
        });
        session.print(state, () => describe(state));
      }),
    );
  assistant
    .command('off')
    .description('have no assistant; what it has suggested stays')
    .addHelpText('after', example('coppice assistant off'))
    .action(action(async ({ call, print }) => print(await call('assistant.off', {}), () => 'The assistant is off.')));
  assistant
    .command('forget')
    .description('delete its answers, flags and wordings, and bring back the flags that it cleared')
    .addHelpText('after', example('coppice assistant forget'))
    .action(
      action(async ({ call, print }) =>
        print(await call('assistant.forget', {}), () => "The assistant's answers, flags and wordings are deleted."),
      ),
    );
};
