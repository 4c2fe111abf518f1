import { StdioServerTransport } from '@modelcontextprotocol/sdk/server/stdio.js';
import { createCore } from '#core/app/core';
import { readSetup } from '#core/app/quick';
import type { Environment } from '#core/base/environment';
import { createMcpServer } from './server';

/** Serves on standard input and output until the client closes the input and every call has been answered. */
export async function serveMcp(
  environment: Environment,
  { repo, agent }: { repo?: string; agent?: string },
): Promise<void> {
  // A client that was set up keeps to its memory, whichever one the app has open.
  const folder = repo ?? (agent && readSetup(environment)?.memory);
  const core = createCore({ environment, host: 'mcp', via: 'mcp', folder });
  await createMcpServer(core.call, environment.cwd, agent).connect(new StdioServerTransport());
  await new Promise((resolve) => process.once('beforeExit', resolve));
  await core.close();
}
