import { fileURLToPath } from 'node:url';
import type { Server } from '@modelcontextprotocol/sdk/server/index.js';
import { orElse } from '#shared/or-else';
import { findNamedFolder, isNoWorkFolder } from '#core/app/quick';
import type { Environment } from '#core/base/environment';

const PATIENCE = 2000;

/** What a client says when it starts the server. */
export interface Start {
  readonly agent?: string;
  /** The project's folder, from a client that starts the server somewhere else. */
  readonly in?: string;
}

async function askForRoot(server: Server): Promise<string | undefined> {
  if (!server.getClientCapabilities()?.roots) return undefined;
  const answer = await server.listRoots(undefined, { timeout: PATIENCE }).catch(() => null);
  return answer?.roots.map(({ uri }) => orElse(undefined, () => fileURLToPath(uri)))[0];
}

/** Where the agent works. A client is asked at each call, since it may keep one server while its workspace changes. */
export async function findWorkFolder(environment: Environment, start: Start, server: Server): Promise<string> {
  const tells = (folder: string | null) => folder !== null && !isNoWorkFolder(environment, start.agent, folder);
  const known = [findNamedFolder(environment, start.in), environment.cwd].find(tells);
  if (known) return known;
  return [findNamedFolder(environment, await askForRoot(server))].find(tells) ?? environment.home;
}
