import path from 'node:path';
import { digest } from '#core/base/digest';
import { createExclusively } from '#core/base/disk';
import type { Environment } from '#core/base/environment';
import { agentData } from '#core/base/agent-folders';

export const backupFolder = (environment: Environment) => agentData(environment, 'backups');

/** Saves bytes that are about to be replaced, once for each content, and gives the copy's path. */
export function backUp(environment: Environment, owner: string, file: string, data: string | Uint8Array): string {
  const copy = path.join(backupFolder(environment), owner, `${digest(data)}-${path.basename(file)}`);
  // Clients' settings often hold keys.
  createExclusively(copy, data, { mode: 0o600 });
  return copy;
}
