import fs from 'node:fs';
import path from 'node:path';
import { isAgentName } from '#shared/contract/agent-names';
import { type Environment, resolveFolder } from '#core/base/environment';
import { isSameFile, leadsInto } from '#core/base/paths';
import { clients } from './clients/index';
import { clientFolder, readInstallation } from './site';

/** A folder as a client names it. Cursor on Windows writes `/c:/Users/…`, as in an address. */
export const withoutAddressSlash = (named: string) => named.replace(/^\/(?=[a-z]:)/i, '');

/** Whether a folder says nothing of the work: the home folder, what is above it, and where a client starts by itself. */
export function isNoWorkFolder(environment: Environment, agent: string | undefined, folder: string): boolean {
  const isIdle = (name: string) =>
    isAgentName(agent) &&
    isSameFile(folder, path.join(clientFolder(environment, readInstallation(environment, agent)), name));
  const idle = (isAgentName(agent) && clients[agent].idleFolders) || [];
  return leadsInto(environment.home, folder) || idle.some(isIdle);
}

/** The folder that a client means. Null for what is none on this machine, such as a variable that it did not expand. */
export function findNamedFolder(environment: Environment, named: string | undefined): string | null {
  const spelled = withoutAddressSlash(named ?? '');
  if (!path.isAbsolute(spelled) && !/^~[\\/]/.test(spelled)) return null;
  const folder = resolveFolder(environment, spelled);
  return fs.existsSync(folder) ? folder : null;
}

/** Where an agent works, given the folder that its hook was told. Where nothing says, that is the home folder. */
export function findWorkFolder(environment: Environment, agent: keyof typeof clients, told: string): string {
  const { projectVariable } = clients[agent];
  if (!projectVariable) return told;
  const named = findNamedFolder(environment, environment.variables[projectVariable]);
  return [named, told].find((folder) => folder && !isNoWorkFolder(environment, agent, folder)) ?? environment.home;
}
