import type { SetupChoices, Survey } from '#shared/contract/agents';
import type { Session } from '../../command';
import { parseAgents } from './display';

/** Asks on the terminal. An empty answer gives the suggestion. */
export async function ask(question: string, suggestion = ''): Promise<string> {
  const { createInterface } = await import('node:readline/promises');
  const terminal = createInterface({ input: process.stdin, output: process.stderr });
  try {
    return (await terminal.question(`${question}${suggestion && ` [${suggestion}]`} `)).trim() || suggestion;
  } finally {
    terminal.close();
  }
}

async function askAboutMemory({ holds }: Survey, given: SetupChoices): Promise<SetupChoices> {
  if (holds !== 'nothing' || given.from) return {};
  const from = await ask('The remote to clone your memory from (nothing starts a new one):');
  if (from) return { from };
  console.error('Three questions start your personal files. Enter skips one.');
  const aboutMe = await ask('What should every agent know about you?');
  const voice = await ask('How do you write?');
  return { answers: { aboutMe, voice, workingStyle: await ask('How do you like an agent to work?') } };
}

/** The wizard's first three steps, for whatever the flags left open. */
export async function interview({ call }: Session, given: SetupChoices): Promise<SetupChoices> {
  const survey = await call('agents.survey', { folder: given.folder });
  const memory = await askAboutMemory(survey, given);
  const machine = given.machine ?? (await ask('A name for this machine:', survey.machine));
  const found = survey.agents.filter((one) => one.found).map((one) => one.agent);
  let { agents } = given;
  while (!agents) {
    const answer = await ask('Agents to connect:', found.join(','));
    try {
      agents = parseAgents(answer);
    } catch (error) {
      console.error((error as Error).message);
    }
  }
  return { ...given, ...memory, machine, agents };
}
