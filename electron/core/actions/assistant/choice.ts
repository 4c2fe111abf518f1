import fs from 'node:fs';
import path from 'node:path';
import { agentTitles, assistantAgents } from '#shared/contract/agent-names';
import { type Assistant, assistant, type AssistantState } from '#shared/contract/assistant';
import { CoppiceError } from '#shared/errors';
import { orElse } from '#shared/or-else';
import { readJson, writeJson } from '#core/base/disk';
import { type Environment, foldersOf, resolveFolder } from '#core/base/environment';
import { findProgram } from '#core/base/find-program';

/** It belongs to the machine, since nothing in a pulled repository may name a command to run. */
const choiceFile = (environment: Environment) => path.join(foldersOf(environment).config, 'assistant.json');

export const isProgramFile = (file: string) => path.isAbsolute(file) && orElse(false, () => fs.statSync(file).isFile());

export const titleOf = ({ agent, command }: Assistant) => (agent ? agentTitles[agent] : command!);

/** Its name at the start of a sentence. A command may hold a key, so messages do not repeat it. */
export const subjectOf = ({ agent }: Assistant) => (agent ? agentTitles[agent] : 'The assistant');

function readAssistant(environment: Environment): Assistant | null {
  const stored = assistant.safeParse(readJson(choiceFile(environment))).data;
  return stored?.agent || stored?.command ? stored : null;
}

export function requireAssistant(environment: Environment): Assistant {
  const chosen = readAssistant(environment);
  if (chosen) return chosen;
  throw new CoppiceError(
    'no-assistant',
    'No assistant is chosen.',
    'Choose one in Settings, or with "coppice assistant set AGENT".',
  );
}

export function readState(environment: Environment): AssistantState {
  const chosen = readAssistant(environment);
  return {
    on: chosen !== null,
    agent: chosen?.agent ?? null,
    command: chosen?.command ?? null,
    seconds: chosen?.seconds ?? null,
    title: chosen && titleOf(chosen),
    found: assistantAgents.filter((agent) => findProgram(environment, agent)),
  };
}

export function chooseAssistant(environment: Environment, { agent, command, seconds }: Assistant): void {
  if (!agent === !command) throw new CoppiceError('usage', 'Name either an agent or a command.');
  // It will run in another folder, where a relative path would lead nowhere.
  const file = command && /[\\/]/.test(command) && resolveFolder(environment, command);
  const chosen = { agent, command: file && isProgramFile(file) ? file : command, seconds };
  writeJson(choiceFile(environment), chosen, { mode: 0o600 });
}

export function turnOff(environment: Environment): void {
  fs.rmSync(choiceFile(environment), { force: true });
}
