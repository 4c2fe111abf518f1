import path from 'node:path';
import { type Environment, foldersOf } from './environment';

/** A path below the folder that holds briefs, backups and the record of set-up. */
export const agentData = (environment: Environment, ...parts: string[]) =>
  path.join(foldersOf(environment).data, 'agents', ...parts);

/** A path below the folder that holds what hooks note about sessions. */
export const agentState = (environment: Environment, ...parts: string[]) =>
  path.join(foldersOf(environment).state, 'agents', ...parts);

export const briefFile = (environment: Environment, id: string) => agentData(environment, 'briefs', `${id}.md`);

/** What clients call. Its path is the same after every upgrade; only its text changes. */
export const launcherFile = (environment: Environment) =>
  path.join(foldersOf(environment).data, 'bin', environment.platform === 'win32' ? 'coppice.cmd' : 'coppice');
