import path from 'node:path';
import type { AgentName, HookEvent } from '#shared/contract/agent-names';
import { type Environment, localAppData, resolveFolder } from '#core/base/environment';
import { leadsInto, isSameFile } from '#core/base/paths';
import type { Site } from './clients/client';
import { clients } from './clients/index';
import { commandLine } from './command-line';
import { agentData, launcherFile } from '#core/base/agent-folders';
import { readSetup, type Installation, type SetupRecord } from './setup-record';

/** The person's own home for a client: where the variables say, else where it was at set-up, else the usual place. */
export function readInstallation(environment: Environment, agent: AgentName): Installation {
  const known = readSetup(environment)?.installations.find(({ id }) => id === agent);
  const given = clients[agent].homeVariables.flatMap((name) => {
    const value = environment.variables[name] && resolveFolder(environment, environment.variables[name]);
    // Inside a worker, the variable names the worker's home.
    return value && !leadsInto(value, agentData(environment, 'profiles')) ? [[name, value] as const] : [];
  });
  return { ...known, id: agent, agent, variables: { ...known?.variables, ...Object.fromEntries(given) } };
}

export function clientFolder(environment: Environment, { agent, variables }: Installation): string {
  const { home, platform } = environment;
  const localData = platform === 'win32' ? localAppData(environment) : undefined;
  return clients[agent].folder({ home, variables, localData });
}

/** Null for a client that has no global instruction file. */
export function instructionFile(environment: Environment, installation: Installation): string | null {
  const { instructions } = clients[installation.agent];
  return instructions ? path.join(clientFolder(environment, installation), instructions) : null;
}

export function locateSite(environment: Environment, { memory, tools }: SetupRecord, installation: Installation): Site {
  const { agent, variables, profile } = installation;
  const launcher = launcherFile(environment);
  const hookArguments = (event: HookEvent) => ['hook', agent, event, ...(profile ? ['--profile', profile.name] : [])];
  return {
    home: environment.home,
    variables,
    folder: clientFolder(environment, installation),
    memory,
    hasUsualSkills: isSameFile(path.join(environment.home, '.agents'), memory),
    launcher,
    serverArguments: ['mcp', '--agent', agent],
    tools,
    hookArguments,
    hookCommand: (event) => commandLine(environment, [launcher, ...hookArguments(event)], clients[agent].windowsShell),
  };
}
