import fs from 'node:fs';
import path from 'node:path';
import { type AgentName, agentNames, agentTitles } from '#shared/contract/agent-names';
import type { FoundAgent, Survey } from '#shared/contract/agents';
import { CoppiceError, hasCode } from '#shared/errors';
import type { Context } from '#core/base/context';
import { listFolder } from '#core/base/disk';
import { type Environment, labelFolder, resolveFolder } from '#core/base/environment';
import { openRepository } from '#core/storage/git/repository';
import { loadMachine, locateMemory } from '#core/base/machine';
import { isSameFile } from '#core/base/paths';
import { holdsDemo } from '#core/storage/memory/demo-marker';
import { hasDirectLink } from './wanted-files';
import { findProgram } from '#core/base/find-program';
import { hasAgents, readSetup, setupOrDefault } from './setup-record';
import { clientFolder, readInstallation } from './site';

export function findAgent(environment: Environment, agent: AgentName): FoundAgent {
  const linked = readSetup(environment)?.installations.find(({ id }) => id === agent);
  const installation = linked ?? readInstallation(environment, agent);
  const folder = clientFolder(environment, installation);
  const found = fs.existsSync(folder) || findProgram(environment, agent) !== null;
  return {
    agent,
    title: agentTitles[agent],
    home: labelFolder(environment, folder),
    found,
    linked: linked !== undefined,
  };
}

/** The demo may be open just to be looked at, so another memory is chosen in its place unless its folder is named. */
export function chosenFolder({ environment, folder }: Context, typed?: string): string {
  if (typed) return resolveFolder(environment, typed);
  const usual = resolveFolder(environment, '~/.agents');
  const known = [folder(), setupOrDefault(environment, usual).memory, locateMemory(environment)];
  return known.find((one) => !holdsDemo(one)) ?? usual;
}

/** For a folder that nobody named. Agents that load the demo already have been given it by name. */
export function refuseDemo(environment: Environment, folder: string): void {
  if (!holdsDemo(folder) || hasAgents(environment, folder)) return;
  throw new CoppiceError(
    'usage',
    `${labelFolder(environment, folder)} holds the demo, and agents would take its invented notes for facts about you.`,
    'Run coppice setup --repo DIR with the folder for your own memory, or with this one if you do want the demo.',
  );
}

function describeLoaded({ environment, folder }: Context): Survey['loaded'] {
  const setup = readSetup(environment);
  if (!setup?.installations.length) return null;
  const { memory } = setup;
  return { folder: labelFolder(environment, memory), isOpen: isSameFile(memory, folder()), isDemo: holdsDemo(memory) };
}

export function holdings(environment: Environment, folder: string): Survey['holds'] {
  if (fs.statSync(folder, { throwIfNoEntry: false })?.isFile()) {
    throw new CoppiceError('bad-path', `${labelFolder(environment, folder)} is a file, not a folder.`);
  }
  const isEmpty = listFolder(folder).every((name) => name === '.git' || name === '.DS_Store');
  if (isEmpty && !fs.existsSync(path.join(folder, '.git'))) return 'nothing';
  try {
    return openRepository(environment, folder).head().commit ? 'memory' : isEmpty ? 'nothing' : 'files';
  } catch (error) {
    if (hasCode(error, 'not-a-repository')) return isEmpty ? 'nothing' : 'files';
    throw error;
  }
}

export function survey(context: Context, typed?: string): Survey {
  const { environment } = context;
  const folder = chosenFolder(context, typed);
  return {
    machine: loadMachine(environment).name,
    folder: labelFolder(environment, folder),
    holds: holdings(environment, folder),
    isDemo: holdsDemo(folder),
    loaded: describeLoaded(context),
    agents: agentNames.map((agent) => findAgent(environment, agent)),
    tools: readSetup(environment)?.tools ?? 'allow',
    hasDirectLinks: agentNames.some((agent) =>
      hasDirectLink(environment, folder, readInstallation(environment, agent)),
    ),
  };
}
